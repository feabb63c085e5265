package fanfold.games.sushigo.circuit;

/**
 * The layout of a <em>plane</em>: a {@code long[WORDS]} with one bit, or <em>lane</em>, for each
 * game of a block.
 *
 * <p>Games 0 to 127 use bit 0 of words 0 to 127. The next 128 games use bit 8 of each word, the
 * next bit 16, and so on. The first 1,024 games thus use the lowest bit of every byte, and are
 * called a <em>stripe</em>. The second stripe uses the second bit of every byte, and there are
 * eight stripes. This layout lets the dealer work on one stripe at a time with a whole byte for
 * each game.
 */
public final class Planes {
  /**
   * Large enough to amortise a loop's setup, and small enough to keep a gate's planes in the cache.
   */
  public static final int WORDS = 128;

  /** The number of games in a stripe: one for each byte of a plane. */
  public static final int STRIPE = WORDS * Long.BYTES;

  public static final int GAMES = WORDS * Long.SIZE;

  private Planes() {}

  /** Sets the bits of the first {@code games} games, and clears the rest. */
  public static void setFirst(int games, long[] plane) {
    long inEveryWord = 0;
    for (int game = 0; game + WORDS <= games; game += WORDS) {
      inEveryWord |= 1L << bitOf(game);
    }
    for (int word = 0; word < WORDS; word++) {
      plane[word] = inEveryWord | (word < games % WORDS ? 1L << bitOf(games) : 0);
    }
  }

  /** Reads one game's number from the planes of its binary digits, lowest first. */
  public static int valueOf(int game, long[][] digits) {
    int value = 0;
    for (int bit = 0; bit < digits.length; bit++) {
      value |= (int) (digits[bit][game % WORDS] >>> bitOf(game) & 1) << bit;
    }
    return value;
  }

  /** The bit offset of the game's byte within its word. */
  public static int byteShiftOf(int game) {
    return game % STRIPE / WORDS * Byte.SIZE;
  }

  public static int bitOf(int game) {
    return byteShiftOf(game) + game / STRIPE;
  }

  /**
   * Converts rows of numbers to planes of their binary digits, in place. Within each group of
   * {@code size} rows and each field of {@code size} bits, bit b of row r is swapped with bit r of
   * row b. This is the block-swapping transpose from Warren's "Hacker's Delight".
   */
  public static void transpose(long[][] rows, int size) {
    for (int width = size / 2; width > 0; width /= 2) {
      long low = Long.divideUnsigned(-1, (1L << width) + 1);
      for (int row = 0; row < rows.length; row++) {
        if ((row & width) == 0) {
          swapCorners(rows[row], rows[row + width], width, low);
        }
      }
    }
  }

  private static void swapCorners(long[] upper, long[] lower, int width, long low) {
    for (int i = 0; i < WORDS; i++) {
      long above = upper[i];
      long below = lower[i];
      long change = ((above >>> width) ^ below) & low;
      upper[i] = above ^ (change << width);
      lower[i] = below ^ change;
    }
  }
}
