package fanfold.games.battleship;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A numbered table of every position that each ship can take on the empty board. It is not
 * thread-safe.
 *
 * <p>Ships of the same shape are <em>twins</em> and share their position numbers. Each shape's
 * numbers start at a multiple of 64, so one {@link Bits} set holds the positions of all shapes and
 * no word mixes two shapes. The returned arrays belong to the table and must not be changed.
 */
public final class Positions {
  /** Caching the conflicts of this many positions takes 50 MB. */
  private static final int MAX_POSITIONS_TO_CACHE = 20_000;

  private final Rules rules;
  private final int[] first;
  private final int[] count;
  private final ShipSet[] twins;
  private final int[] largestFirst;
  private final int[][] cells;
  private final long[][] masks;
  private final long[][] halos;
  private final long[][] covering;
  private final long[] @Nullable [] conflicts;

  /**
   * Lists the positions.
   *
   * @throws BadInput if a ship has none
   */
  public Positions(Rules rules) {
    this.rules = rules;
    List<Shape> shapes = rules.fleet().shapes();
    first = new int[shapes.size()];
    count = new int[shapes.size()];
    twins = new ShipSet[shapes.size()];
    List<int[]> listed = new ArrayList<>();
    for (Shape shape : shapes.stream().distinct().toList()) {
      List<int[]> ofShape = positionsOf(shape, rules);
      ShipSet alike = rules.fleet().withShape(shape);
      for (int ship : alike.toArray()) {
        first[ship] = listed.size();
        count[ship] = ofShape.size();
        twins[ship] = alike;
      }
      listed.addAll(ofShape);
      while (listed.size() % Long.SIZE != 0) {
        listed.add(new int[0]);
      }
    }
    largestFirst =
        IntStream.range(0, shapes.size())
            .boxed()
            .sorted(
                Comparator.<Integer>comparingInt(ship -> -shapes.get(ship).size())
                    .thenComparingInt(ship -> first[ship]))
            .mapToInt(Integer::intValue)
            .toArray();
    cells = listed.toArray(int[][]::new);
    Board board = rules.board();
    masks = listed.stream().map(covered -> Bits.of(board.cells(), covered)).toArray(long[][]::new);
    halos = new long[cells.length][masks[0].length];
    covering = new long[board.cells()][cells.length / Long.SIZE];
    conflicts = new long[cells.length][];
    long[][] closedBy = new long[board.cells()][];
    Arrays.setAll(closedBy, cell -> Bits.of(board.cells(), rules.spacing().closedBy(cell, board)));
    for (int position = 0; position < cells.length; position++) {
      for (int cell : cells[position]) {
        Bits.addAll(halos[position], closedBy[cell]);
        Bits.add(covering[cell], position);
      }
    }
  }

  public Rules rules() {
    return rules;
  }

  public int ships() {
    return first.length;
  }

  /** Every position's number is below this. */
  public int limit() {
    return cells.length;
  }

  /** The ship's first position. Its {@link #count} positions are numbered consecutively. */
  public int first(int ship) {
    return first[ship];
  }

  public int count(int ship) {
    return count[ship];
  }

  /** The ship and all others of its shape. */
  public ShipSet twins(int ship) {
    return twins[ship];
  }

  /** The ships from the largest to the smallest, with twins next to each other. */
  public int[] largestFirst() {
    return largestFirst;
  }

  /** The first ship of each shape, from the largest to the smallest. */
  public int[] shapes() {
    return IntStream.of(largestFirst).filter(ship -> twins[ship].lowest() == ship).toArray();
  }

  /** The position's cells in ascending order. A shape's positions are sorted by their cells. */
  public int[] cells(int position) {
    return cells[position];
  }

  /** The ship's position on exactly these cells, if it has one. */
  public OptionalInt on(int[] covered, int ship) {
    int found =
        Arrays.binarySearch(
            cells,
            first[ship],
            first[ship] + count[ship],
            Arrays.stream(covered).sorted().toArray(),
            Arrays::compare);
    return found < 0 ? OptionalInt.empty() : OptionalInt.of(found);
  }

  /** The position's cells as a set. */
  public long[] mask(int position) {
    return masks[position];
  }

  /** The cells that no other ship may cover while a ship is in this position. */
  public long[] halo(int position) {
    return halos[position];
  }

  /** The positions that cover the cell. */
  public long[] covering(int cell) {
    return covering[cell];
  }

  /** The positions that no other ship can take while one lies here. */
  public long[] conflicts(int position) {
    long[] known = conflicts[position];
    return known != null ? known : findConflicts(position);
  }

  /**
   * The cost of one call of {@link #conflicts}, in steps of about a nanosecond. It is zero if
   * conflicts are cached.
   */
  public long conflictsCost() {
    return limit() <= MAX_POSITIONS_TO_CACHE
        ? 0
        : covering[0].length * (1L + Bits.count(halos[first[largestFirst[0]]]));
  }

  /** A new, empty set of cells. */
  public long[] noCells() {
    return new long[masks[0].length];
  }

  /** Turns a count for each position into a count for each cell. */
  public long[] byCell(long[] byPosition) {
    long[] sums = new long[covering.length];
    for (int position = 0; position < cells.length; position++) {
      for (int cell : cells[position]) {
        sums[cell] += byPosition[position];
      }
    }
    return sums;
  }

  /** Turns a weight for each position into a weight for each cell. */
  public double[] byCell(double[] byPosition) {
    double[] sums = new double[covering.length];
    for (int position = 0; position < cells.length; position++) {
      for (int cell : cells[position]) {
        sums[cell] += byPosition[position];
      }
    }
    return sums;
  }

  private long[] findConflicts(int position) {
    long[] found = Bits.empty(limit());
    for (int cell : Bits.toArray(halos[position])) {
      Bits.addAll(found, covering[cell]);
    }
    if (limit() <= MAX_POSITIONS_TO_CACHE) {
      conflicts[position] = found;
    }
    return found;
  }

  private static List<int[]> positionsOf(Shape shape, Rules rules) {
    Board board = rules.board();
    long[] open = Bits.of(board.cells(), rules.openCells());
    // A ship that spans a wrapping board covers the same cells from several starting cells. The set
    // removes those duplicates.
    TreeSet<int[]> ways = new TreeSet<>(Arrays::compare);
    for (List<Shape.Offset> orientation : shape.orientations()) {
      for (int corner = 0; corner < board.cells(); corner++) {
        int[] covered = new int[orientation.size()];
        for (int i = 0; i < covered.length; i++) {
          Shape.Offset offset = orientation.get(i);
          covered[i] =
              board.at(board.row(corner) + offset.down(), board.column(corner) + offset.across());
        }
        Arrays.sort(covered);
        if (covered[0] != Board.OUTSIDE
            && Bits.countCommon(Bits.of(board.cells(), covered), open) == covered.length) {
          ways.add(covered);
        }
      }
    }
    if (ways.isEmpty()) {
      throw new BadInput(
          "the fleet cannot fit: the %s board has no room for the ship %s"
              .formatted(board.size(), BadInput.quote(shape.toString())));
    }
    return List.copyOf(ways);
  }
}
