package fanfold.games.sushigo.random;

import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Planes;

/**
 * One exactly uniform random number below a small bound for each game of a block, stored as {@link
 * Planes}.
 */
public final class BitSlicedDraws {
  /**
   * Large enough to choose a card of a hand, one of the kernel's card kinds, or an order of a
   * mixture.
   */
  private static final int MAX_BOUND = 16;

  private final int bound;
  private final int width;
  private final long[][] digits = new long[4][Planes.WORDS];

  public BitSlicedDraws(int bound) {
    if (bound < 1 || bound > MAX_BOUND) {
      throw new IllegalArgumentException(
          "the bound must be from 1 to " + MAX_BOUND + ", not " + bound);
    }
    this.bound = bound;
    width = Integer.SIZE - Integer.numberOfLeadingZeros(bound - 1);
  }

  /**
   * Draws by rejection sampling: a game gets new random bits until its number is below the bound.
   */
  public void draw(Draws draws) {
    for (int word = 0; word < Planes.WORDS; word++) {
      long ones = 0, twos = 0, fours = 0, eights = 0;
      long rejected = -1;
      while (rejected != 0) {
        ones ^= width > 0 ? draws.nextLong() & rejected : 0;
        twos ^= width > 1 ? draws.nextLong() & rejected : 0;
        fours ^= width > 2 ? draws.nextLong() & rejected : 0;
        eights ^= width > 3 ? draws.nextLong() & rejected : 0;
        rejected = tooLarge(3, eights, tooLarge(2, fours, tooLarge(1, twos, tooLarge(0, ones, 0))));
      }
      digits[0][word] = ones;
      digits[1][word] = twos;
      digits[2][word] = fours;
      digits[3][word] = eights;
    }
  }

  public int of(int game) {
    return Planes.valueOf(game, digits);
  }

  public int bound() {
    return bound;
  }

  /** The binary digits, lowest first, which each {@link #draw} overwrites. */
  public long[][] digits() {
    return digits;
  }

  /** The games whose number, read from bit 0 up to this bit, exceeds those bits of bound - 1. */
  private long tooLarge(int bit, long digit, long lowerDigitsTooLarge) {
    return ((bound - 1) >> bit & 1) == 0
        ? lowerDigitsTooLarge | digit
        : lowerDigitsTooLarge & digit;
  }
}
