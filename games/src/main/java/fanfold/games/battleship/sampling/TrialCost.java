package fanfold.games.battleship.sampling;

/**
 * Chooses numbers of trials from the cost of one, which varies a millionfold with the rules.
 *
 * @param nanos about how many nanoseconds a trial takes, estimated from the rules and never
 *     measured
 */
public record TrialCost(long nanos) {
  private static final long BLOCK_COST = 20_000_000;
  private static final long RUN_COST = 20_000_000_000L;
  private static final long MIN_TRIALS = 100;

  /** The seconds that a usual core takes. The estimate itself allows for a slow one. */
  public double usualSeconds() {
    return nanos / 3e9;
  }

  /** A block size that takes a small part of a second: a power of two, up to {@code max}. */
  int blockSize(int max) {
    return Integer.highestOneBit(Math.clamp(BLOCK_COST / nanos, 1, max));
  }

  /** Divides {@code max} by ten until the run takes only seconds. */
  public long defaultTrials(long max) {
    long trials = max;
    while (trials > MIN_TRIALS && trials > RUN_COST / nanos) {
      trials /= 10;
    }
    return trials;
  }
}
