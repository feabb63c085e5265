package fanfold.games.battleship.placing;

import fanfold.core.BadInput;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.SpacingViolation;
import fanfold.games.battleship.layouts.LayoutFinder;
import fanfold.games.battleship.layouts.PartialLayout;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A fleet that a player places one ship after another, in the listed order. */
public final class FleetPlacer {
  private static final Pattern FROM_AN_END =
      Pattern.compile(
          "(.*\\d)[\\h,]*(?:(?<across>across|right|horizontal|[ahr])|down|vertical|[dv])");

  private final Positions positions;
  private final Board board;
  private PartialLayout partial;

  public FleetPlacer(Positions positions) {
    this.positions = positions;
    board = positions.rules().board();
    partial = PartialLayout.after(List.of(), positions);
  }

  public boolean complete() {
    return partial.free().isEmpty();
  }

  /** The positions of the ships placed so far. */
  public int[] placed() {
    return Arrays.copyOf(partial.layout(), positions.ships() - partial.free().count());
  }

  /**
   * Places the next ship, given as {@code A1 across}, {@code A1 down}, {@code A1-A5} or all its
   * cells.
   *
   * @throws BadInput if it cannot lie there, which changes nothing
   */
  public void place(String text) {
    int ship = placed().length;
    int[] cells = cellsIn(text, positions.cells(positions.first(ship)).length);
    int position = positionOn(cells, ship);
    int[] layout = Arrays.copyOf(placed(), ship + 1);
    layout[ship] = position;
    Optional<SpacingViolation> violation = SpacingViolation.in(layout, positions);
    if (violation.isPresent()) {
      throw new BadInput(
          violation.get().describe(positions.rules(), positions.rules().board()::name));
    }
    PartialLayout extended = partial.with(ship, position);
    if (LayoutFinder.impossible(extended)) {
      throw new BadInput("that leaves no room for the other ships");
    }
    partial = extended;
  }

  private int[] cellsIn(String text, int size) {
    String typed = text.strip().toLowerCase(Locale.ROOT);
    Matcher end = FROM_AN_END.matcher(typed);
    if (end.matches()) {
      return line(board.cell(end.group(1)), end.group("across") != null, size);
    }
    List<Integer> named = board.cellsIn(typed.replaceAll("(?<=\\d)\\h*(-|to|\\.\\.)", ","));
    if (named.size() == 2 && size > 2) {
      for (List<Integer> ends : List.of(named, named.reversed())) {
        boolean across = board.row(ends.getFirst()) == board.row(ends.getLast());
        int[] line = line(ends.getFirst(), across, size);
        if (line[size - 1] == ends.getLast()) {
          return line;
        }
      }
    }
    if (named.size() != size) {
      throw new BadInput(
          "this ship has %d cells; give its first cell and 'across' or 'down', both ends, or all cells"
              .formatted(size));
    }
    return named.stream().mapToInt(Integer::intValue).toArray();
  }

  private int[] line(int from, boolean across, int size) {
    return IntStream.range(0, size)
        .map(
            i ->
                board.at(board.row(from) + (across ? 0 : i), board.column(from) + (across ? i : 0)))
        .toArray();
  }

  private int positionOn(int[] cells, int ship) {
    for (int cell : cells) {
      if (cell == Board.OUTSIDE) {
        throw new BadInput("the ship would stick out over the edge");
      }
      if (positions.rules().blocked().contains(cell)) {
        throw new BadInput(board.name(cell) + " is blocked");
      }
    }
    return positions
        .on(cells, ship)
        .orElseThrow(() -> new BadInput("those cells do not have this ship's shape"));
  }
}
