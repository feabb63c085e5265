package fanfold.games.sushigo.circuit;

/**
 * A plane holds one bit for each game of a block. Games follow one another along the words, and
 * then along the bytes. That makes a stripe, of which each byte has a bit for eight.
 */
public final class Planes {
  /** Long enough to hide the start of a loop, and short enough for a gate's planes to stay hot. */
  public static final int WORDS = 128;

  /** As many games as a plane's words have bytes. */
  public static final int STRIPE = WORDS * Long.BYTES;

  public static final int GAMES = WORDS * Long.SIZE;

  private Planes() {}

  /** Sets the bits of the first so many games, and clears the rest. */
  public static void setFirst(int games, long[] plane) {
    long inEveryWord = 0;
    for (int game = 0; game + WORDS <= games; game += WORDS) {
      inEveryWord |= 1L << bitOf(game);
    }
    for (int word = 0; word < WORDS; word++) {
      plane[word] = inEveryWord | (word < games % WORDS ? 1L << bitOf(games) : 0);
    }
  }

  /** The number that one game has in these planes, whose first is the lowest binary digit. */
  public static int valueOf(int game, long[][] digits) {
    int value = 0;
    for (int bit = 0; bit < digits.length; bit++) {
      value |= (int) (digits[bit][game % WORDS] >>> bitOf(game) & 1) << bit;
    }
    return value;
  }

  /** How far up a word the game's byte starts. */
  public static int byteShiftOf(int game) {
    return game % STRIPE / WORDS * Byte.SIZE;
  }

  public static int bitOf(int game) {
    return byteShiftOf(game) + game / STRIPE;
  }

  /**
   * Turns rows of numbers into planes of their digits: in each run of so many rows, and each field
   * of so many bits, bit b of row r changes places with bit r of row b. This is the block-swapping
   * transpose from Warren's "Hacker's Delight".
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
