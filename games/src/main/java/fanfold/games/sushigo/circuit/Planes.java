package fanfold.games.sushigo.circuit;

/** A plane holds one bit for each game of a block: game g is bit g / 128 of word g % 128. */
public final class Planes {
  /** Long enough to hide the start of a loop, and short enough for a gate's planes to stay hot. */
  public static final int WORDS = 128;

  public static final int GAMES = WORDS * Long.SIZE;

  private Planes() {}

  /** Sets the bits of the first so many games, and clears the rest. */
  public static void setFirst(int games, long[] plane) {
    for (int word = 0; word < WORDS; word++) {
      int bits = Math.ceilDiv(games - word, WORDS);
      plane[word] = bits == Long.SIZE ? -1 : (1L << bits) - 1;
    }
  }

  /** The number that one game has in these planes, whose first is the lowest binary digit. */
  public static int valueOf(int game, long[][] digits) {
    int value = 0;
    for (int bit = 0; bit < digits.length; bit++) {
      value |= (int) (digits[bit][game % WORDS] >>> (game / WORDS) & 1) << bit;
    }
    return value;
  }

  /**
   * Turns 64 rows that hold a word for each game, in order, into 64 planes: plane b gets bit b of
   * every game's word. This is the block-swapping transpose from Warren's "Hacker's Delight".
   */
  public static void transpose(long[][] rows) {
    long low = 0xFFFF_FFFFL;
    for (int width = Long.SIZE / 2; width > 0; width /= 2, low ^= low << width) {
      for (int row = 0; row < Long.SIZE; row++) {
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
