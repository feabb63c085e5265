package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Positions;
import java.util.Arrays;

/**
 * An integer score for each cell. Adding to a position adds to all its cells, and the cell with the
 * highest score is quick to find.
 */
final class CellScores {
  static final int NONE = -1;

  private static final int CELL_BITS = 10;
  private static final int CELL_MASK = (1 << CELL_BITS) - 1;
  private static final long EXCLUDED = Long.MIN_VALUE / 2;
  private static final int LANES = 4;
  private static final int PADDING_CELLS = 8;

  /** Cells are updated in chunks of this size, because a loop of fixed length is faster. */
  private static final int CHUNK_SIZE = 5;

  /** Set in every chunk but the last of its position. */
  private static final long MORE = Long.MIN_VALUE;

  /**
   * The cells of each position, packed into chunks: all first chunks, then all second chunks, and
   * so on. Short chunks are padded with cells beyond the board.
   */
  private final long[] chunks;

  private final int limit;

  /**
   * Each cell's score is in the high bits. The low bits hold the cell XOR {@link #tieBreak}, which
   * breaks ties.
   */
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

  /** Uses a random number to change the order in which ties are broken. */
  void shuffleTies(long random) {
    int change = (int) random & CELL_MASK;
    tieBreak ^= change;
    for (int cell = 0; cell < size; cell++) {
      values[cell] ^= change;
    }
  }

  /** Gives the cell a score below all others, so that it is never chosen again. */
  void exclude(int cell) {
    values[cell] = EXCLUDED;
  }

  /** Adds to each of the position's cells, and returns the highest of their values. */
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

  /**
   * The best cell among the positions passed to {@link #addAndTrack} since the last {@link #copy},
   * or {@link #NONE} if all their cells are excluded.
   */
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
      // Using different padding cells keeps one addition from waiting for the one before.
      long cell =
          from + i < cells.length ? cells[from + i] : size + (at * CHUNK_SIZE + i) % PADDING_CELLS;
      chunk |= cell << (i * CELL_BITS);
    }
    return chunk;
  }
}
