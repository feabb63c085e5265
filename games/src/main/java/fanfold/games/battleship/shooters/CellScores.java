package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Positions;
import java.util.Arrays;

/** A whole number for each cell, which positions add to, and the cell that has the highest. */
final class CellScores {
  static final int NONE = -1;

  private static final int CELL_BITS = 10;
  private static final int CELL_MASK = (1 << CELL_BITS) - 1;
  private static final long EXCLUDED = Long.MIN_VALUE / 2;
  private static final int LANES = 4;
  private static final int PADDING_CELLS = 8;

  /** Cells are added to this many at a time, since a loop of unknown length costs more. */
  private static final int CHUNK_SIZE = 5;

  /** Marks a bunch that is not its position's last. */
  private static final long MORE = Long.MIN_VALUE;

  /** All positions' first bunches, then their second, filled up with cells beyond the board. */
  private final long[] chunks;

  private final int limit;

  /** The low bits of a value name its cell, in a shuffled order, and so break ties. */
  private final long[] values = new long[1 << CELL_BITS];

  private final int size;
  private int tieBreak;
  private long maxTracked;

  CellScores(Positions positions) {
    int cells = positions.rules().board().cells();
    size = Math.ceilDiv(cells, LANES) * LANES;
    Arrays.setAll(values, cell -> cell < cells ? cell : EXCLUDED);
    limit = positions.limit();
    int largest = positions.cells(positions.first(positions.largestFirst()[0])).length;
    chunks = new long[limit * Math.ceilDiv(largest, CHUNK_SIZE)];
    Arrays.setAll(chunks, at -> chunk(positions.cells(at % limit), at / limit * CHUNK_SIZE, at));
  }

  void copy(CellScores other) {
    System.arraycopy(other.values, 0, values, 0, size + PADDING_CELLS);
    tieBreak = other.tieBreak;
    maxTracked = EXCLUDED;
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
  void exclude(int cell) {
    values[cell] = EXCLUDED;
  }

  /** Adds to each of the position's cells, and gives the highest of their values. */
  long add(int position, long amount) {
    long highest = EXCLUDED;
    int at = position;
    long chunk;
    do {
      chunk = chunks[at];
      at += limit;
      for (int i = 0; i < CHUNK_SIZE; i++) {
        int cell = (int) (chunk >>> (i * CELL_BITS)) & CELL_MASK;
        values[cell] += amount << CELL_BITS;
        highest = Math.max(highest, values[cell]);
      }
    } while ((chunk & MORE) != 0);
    return highest;
  }

  void addAndTrack(int position, long amount) {
    maxTracked = Math.max(maxTracked, add(position, amount));
  }

  /** The hottest unspent cell of the positions watched since the last copy, or {@link #NONE}. */
  int bestTracked() {
    return maxTracked < 0 ? NONE : cellOf(maxTracked);
  }

  int best() {
    long highest = EXCLUDED;
    // Four at a time, so that each comparison need not wait for the one before.
    for (int cell = 0; cell < size; cell += LANES) {
      long left = Math.max(values[cell], values[cell + 1]);
      long right = Math.max(values[cell + 2], values[cell + 3]);
      highest = Math.max(highest, Math.max(left, right));
    }
    return cellOf(highest);
  }

  private int cellOf(long value) {
    return ((int) value & CELL_MASK) ^ tieBreak;
  }

  private long chunk(int[] cells, int from, int at) {
    long chunk = from + CHUNK_SIZE < cells.length ? MORE : 0;
    for (int i = 0; i < CHUNK_SIZE; i++) {
      // Spare cells vary, or one addition would have to wait for the last.
      long cell =
          from + i < cells.length ? cells[from + i] : size + (at * CHUNK_SIZE + i) % PADDING_CELLS;
      chunk |= cell << (i * CELL_BITS);
    }
    return chunk;
  }
}
