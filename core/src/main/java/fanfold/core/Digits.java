package fanfold.core;

/**
 * Extracts several bounded draws from one random word, at two multiplications each
 * (Brackett-Rozinsky and Lemire, "Batched Ranged Random Integer Generation", 2024).
 *
 * <pre>{@code
 * long word = draws.digits(6 * 20);
 * int d6 = Digits.first(word, 6);
 * int d20 = Digits.first(Digits.rest(word, 6), 20);
 * }</pre>
 *
 * <p>This class is stateless and thread-safe.
 */
public final class Digits {
  /** Up to this product of bounds, fewer than one word in 32 is rejected and drawn again. */
  public static final long MAX_PRODUCT = 1L << 58;

  private Digits() {}

  /** The word's next draw, from 0 to {@code bound - 1}. */
  public static int first(long word, int bound) {
    return (int) Math.multiplyHigh(word, 2L * bound);
  }

  /** What remains of the word after a draw with this bound. */
  public static long rest(long word, int bound) {
    return (word * bound) & Long.MAX_VALUE;
  }
}
