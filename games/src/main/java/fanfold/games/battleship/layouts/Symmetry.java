package fanfold.games.battleship.layouts;

import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * The rotations, reflections and shifts of the board that leave the rules unchanged. A count need
 * only place its first ship in one position of each orbit, and then average over equivalent cells.
 */
public final class Symmetry {
  /** A representative position, and the number of positions that are equivalent to it. */
  public record Orbit(int position, int size) {}

  public static final Symmetry NONE = new Symmetry(List.of());

  /** For each transform, the image of each cell. */
  private final List<int[]> transforms;

  private Symmetry(List<int[]> transforms) {
    this.transforms = transforms;
  }

  /** The symmetry of a board before any shot. */
  public static Symmetry of(Rules rules) {
    return of(rules, rules.board().wrap());
  }

  /** The layout's different rotations and reflections that the rules allow, itself first. */
  public static List<int[]> mirrorImages(int[] layout, Positions positions) {
    List<int[]> transforms = of(positions.rules(), false).transforms;
    List<int[]> images = new ArrayList<>(List.of(layout));
    for (int done = 0; done < images.size(); done++) {
      for (int[] transform : transforms) {
        int[] image = images.get(done).clone();
        Arrays.setAll(
            image,
            ship ->
                positions
                    .on(
                        Arrays.stream(positions.cells(image[ship]))
                            .map(cell -> transform[cell])
                            .toArray(),
                        ship)
                    .orElseThrow());
        if (images.stream().noneMatch(other -> Arrays.equals(other, image))) {
          images.add(image);
        }
      }
    }
    return images;
  }

  private static Symmetry of(Rules rules, boolean withShifts) {
    Board board = rules.board();
    int bottom = board.rows() - 1;
    int right = board.columns() - 1;
    List<IntBinaryOperator> transforms = new ArrayList<>();
    transforms.add((row, column) -> board.at(bottom - row, column));
    transforms.add((row, column) -> board.at(row, right - column));
    transforms.add((row, column) -> board.at(bottom - row, right - column));
    if (bottom == right) {
      transforms.add((down, across) -> board.at(across, down));
      transforms.add((down, across) -> board.at(right - across, bottom - down));
      transforms.add((down, across) -> board.at(across, bottom - down));
    }
    if (withShifts) {
      transforms.add((row, column) -> board.at(row + 1, column));
      transforms.add((row, column) -> board.at(row, column + 1));
    }
    return new Symmetry(
        transforms.stream()
            .map(
                transform ->
                    IntStream.range(0, board.cells())
                        .map(cell -> transform.applyAsInt(board.row(cell), board.column(cell)))
                        .toArray())
            .filter(transform -> transformed(rules.blocked(), transform).equals(rules.blocked()))
            .toList());
  }

  /** The cells that have the same chance as this one by symmetry, itself included. */
  List<Integer> equivalentCells(int cell) {
    return imagesOf(List.of(cell)).stream().map(List::getFirst).sorted().toList();
  }

  /** Splits the cells into groups that are {@link #equivalentCells}. */
  public List<List<Integer>> groups(int cells) {
    List<List<Integer>> groups = new ArrayList<>();
    Set<Integer> seen = new LinkedHashSet<>();
    for (int cell = 0; cell < cells; cell++) {
      if (!seen.contains(cell)) {
        groups.add(equivalentCells(cell));
        seen.addAll(groups.getLast());
      }
    }
    return groups;
  }

  public List<Orbit> orbits(PositionSet domain, Positions positions) {
    List<Orbit> orbits = new ArrayList<>();
    Set<List<Integer>> seen = new LinkedHashSet<>();
    for (int position : domain.toArray()) {
      List<Integer> cells = Arrays.stream(positions.cells(position)).boxed().toList();
      if (!seen.contains(cells)) {
        Collection<List<Integer>> images = imagesOf(cells);
        seen.addAll(images);
        orbits.add(new Orbit(position, images.size()));
      }
    }
    return orbits;
  }

  private Collection<List<Integer>> imagesOf(List<Integer> cells) {
    List<List<Integer>> queue = new ArrayList<>(List.of(cells));
    Set<List<Integer>> images = new LinkedHashSet<>(queue);
    while (!queue.isEmpty()) {
      List<Integer> next = queue.removeLast();
      transforms.stream()
          .map(transform -> transformed(next, transform))
          .filter(images::add)
          .forEach(queue::add);
    }
    return images;
  }

  private static List<Integer> transformed(List<Integer> cells, int[] transform) {
    return cells.stream().map(cell -> transform[cell]).sorted().toList();
  }
}
