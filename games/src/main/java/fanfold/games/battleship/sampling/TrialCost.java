package fanfold.games.battleship.sampling;

/**
 * Fits numbers of trials to what one costs, which varies a millionfold with the rules.
 *
 * @param nanos about how many nanoseconds a trial takes, judged from the rules and never timed
 */
public record TrialCost(long nanos) {
  private static final long BLOCK_COST = 20_000_000;
  private static final long RUN_COST = 20_000_000_000L;
  private static final long MIN_TRIALS = 100;

  /** A power of two, up to {@code max}, that ends within a small part of a second. */
  public int blockSize(int max) {
    return Integer.highestOneBit(Math.clamp(BLOCK_COST / nanos, 1, max));
  }

  /** {@code max}, or a tenth, a hundredth and so on of it, so as to end within seconds. */
  public long defaultTrials(long max) {
    long trials = max;
    while (trials > MIN_TRIALS && trials > RUN_COST / nanos) {
      trials /= 10;
    }
    return trials;
  }
}
