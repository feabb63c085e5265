package fanfold.core.internal;

import fanfold.core.BadInput;
import java.time.Duration;

/**
 * How long a call may work on its batch. The function's own timeout applies as well.
 *
 * @param stopAfterMillis once it has played for this long, the call starts no further step, and
 *     returns the trials that it has finished
 * @param abortAfterMillis the call fails if it is still in a step this long after it began
 */
public record TimeLimits(long stopAfterMillis, long abortAfterMillis) {
  private static final long A_YEAR = Duration.ofDays(365).toMillis();

  public static final TimeLimits NONE = new TimeLimits(A_YEAR, A_YEAR);

  public TimeLimits {
    if (Math.min(stopAfterMillis, abortAfterMillis) < 1
        || Math.max(stopAfterMillis, abortAfterMillis) > A_YEAR) {
      throw new BadInput("a time limit must be from 1 millisecond to a year");
    }
  }

  /** Limits in seconds. An infinite one is no limit. */
  public static TimeLimits ofSeconds(double stopAfter, double abortAfter) {
    return new TimeLimits(millis(stopAfter), millis(abortAfter));
  }

  /** The same, but aborting no later than this. */
  public TimeLimits within(long millis) {
    return new TimeLimits(stopAfterMillis, Math.max(1, Math.min(abortAfterMillis, millis)));
  }

  private static long millis(double seconds) {
    return (long) Math.max(1, Math.min((double) A_YEAR, Math.ceil(seconds * 1000)));
  }
}
