package fanfold.core;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * Turns the cost of one trial into block sizes and budgets. Trials can differ a millionfold in
 * cost, so no one number of them suits all settings.
 *
 * @param nanos what a trial takes on a slow core. Work it out from the settings, and never time it:
 *     a block size or a default budget decides the result for a seed.
 */
public record TrialCost(double nanos) {
  private static final double SECONDS_A_BLOCK = 0.02;
  private static final double SECONDS_A_RUN = 20;
  private static final long FEWEST_TRIALS = 100;

  public static TrialCost ofSeconds(double seconds) {
    return new TrialCost(seconds * 1e9);
  }

  public double seconds() {
    return nanos / 1e9;
  }

  /** How many trials fit in this time. */
  public long trialsIn(double seconds) {
    return (long) (seconds * 1e9 / nanos);
  }

  /** The same, rounded to two digits. */
  public long roundTrialsIn(double seconds) {
    return BigDecimal.valueOf(seconds * 1e9 / nanos).round(new MathContext(2)).longValue();
  }

  /** Divides {@code most} by ten until a run takes only seconds, or is down to a hundred trials. */
  public long defaultTrials(long most) {
    long trials = most;
    while (trials > FEWEST_TRIALS && trials > trialsIn(SECONDS_A_RUN)) {
      trials /= 10;
    }
    return trials;
  }

  /** A block size that takes a small part of a second: a power of two, up to {@code most}. */
  public int blockSize(int most) {
    return Integer.highestOneBit((int) Math.max(1, Math.min(trialsIn(SECONDS_A_BLOCK), most)));
  }
}
