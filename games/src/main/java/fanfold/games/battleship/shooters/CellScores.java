package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Positions;
import java.util.Arrays;

/** A whole number for each cell, which positions add to, and the cell that has the highest. */
final class CellScores {
  static final int NONE = -1;

  private static final int CELL_BITS = 10;
  private static final int CELL_MASK = (1 << CELL_BITS) - 1;
  private static final long SPENT = Long.MIN_VALUE / 2;
  private static final int LANES = 4;
  private static final int SPARE_CELLS = 8;

  /** Cells are added to this many at a time, since a loop of unknown length costs more. */
  private static final int BUNCH = 5;

  /** Marks a bunch that is not its position's last. */
  private static final long MORE = Long.MIN_VALUE;

  /** All positions' first bunches, then their second, filled up with cells beyond the board. */
  private final long[] bunches;

  private final int limit;

  /** The low bits of a value name its cell, in a shuffled order, and so break ties. */
  private final long[] values = new long[1 << CELL_BITS];

  private final int size;
  private int tieBreak;
  private long mostWatched;

  CellScores(Positions positions) {
    int cells = positions.rules().board().cells();
    size = Math.ceilDiv(cells, LANES) * LANES;
    Arrays.setAll(values, cell -> cell < cells ? cell : SPENT);
    limit = positions.limit();
    int largest = positions.cells(positions.first(positions.largestFirst()[0])).length;
    bunches = new long[limit * Math.ceilDiv(largest, BUNCH)];
    Arrays.setAll(bunches, at -> bunch(positions.cells(at % limit), at / limit * BUNCH, at));
  }

  void copy(CellScores other) {
    System.arraycopy(other.values, 0, values, 0, size + SPARE_CELLS);
    tieBreak = other.tieBreak;
    mostWatched = SPENT;
  }

  /** Puts cells of equal heat in another order, which a random number picks. */
  void shuffleTies(long random) {
    int change = (int) random & CELL_MASK;
    tieBreak ^= change;
    for (int cell = 0; cell < size; cell++) {
      values[cell] ^= change;
    }
  }

  /** From now on the cell is colder than all others. */
  void spend(int cell) {
    values[cell] = SPENT;
  }

  /** Adds to each of the position's cells, and gives the highest of their values. */
  long add(int position, long amount) {
    long most = SPENT;
    int at = position;
    long bunch;
    do {
      bunch = bunches[at];
      at += limit;
      for (int i = 0; i < BUNCH; i++) {
        int cell = (int) (bunch >>> (i * CELL_BITS)) & CELL_MASK;
        values[cell] += amount << CELL_BITS;
        most = Math.max(most, values[cell]);
      }
    } while ((bunch & MORE) != 0);
    return most;
  }

  void addAndWatch(int position, long amount) {
    mostWatched = Math.max(mostWatched, add(position, amount));
  }

  /** The hottest unspent cell of the positions watched since the last copy, or {@link #NONE}. */
  int hottestWatched() {
    return mostWatched < 0 ? NONE : cellOf(mostWatched);
  }

  int hottest() {
    long most = SPENT;
    // Four at a time, so that each comparison need not wait for the one before.
    for (int cell = 0; cell < size; cell += LANES) {
      long left = Math.max(values[cell], values[cell + 1]);
      long right = Math.max(values[cell + 2], values[cell + 3]);
      most = Math.max(most, Math.max(left, right));
    }
    return cellOf(most);
  }

  private int cellOf(long value) {
    return ((int) value & CELL_MASK) ^ tieBreak;
  }

  private long bunch(int[] cells, int from, int at) {
    long bunch = from + BUNCH < cells.length ? MORE : 0;
    for (int i = 0; i < BUNCH; i++) {
      // Spare cells vary, or one addition would have to wait for the last.
      long cell = from + i < cells.length ? cells[from + i] : size + (at * BUNCH + i) % SPARE_CELLS;
      bunch |= cell << (i * CELL_BITS);
    }
    return bunch;
  }
}
