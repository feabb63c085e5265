package fanfold.games.battleship.sampling;

/**
 * Fits numbers of trials to what one costs, which varies a millionfold with the rules.
 *
 * @param cost about how many nanoseconds a trial takes, judged from the rules and never timed
 */
public record TrialCost(long cost) {
  private static final long BLOCK_COST = 20_000_000;
  private static final long RUN_COST = 20_000_000_000L;
  private static final long FEWEST_TRIALS = 100;

  /** A power of two, up to {@code most}, that ends within a small part of a second. */
  public int blockSize(int most) {
    return Integer.highestOneBit(Math.clamp(BLOCK_COST / cost, 1, most));
  }

  /** {@code most}, or a tenth, a hundredth and so on of it, so as to end within seconds. */
  public long usualTrials(long most) {
    long trials = most;
    while (trials > FEWEST_TRIALS && trials > RUN_COST / cost) {
      trials /= 10;
    }
    return trials;
  }
}
