package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.RunStoppedException;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/**
 * How often and how long the dispatcher tries before it stops a run.
 *
 * @param attempts how often one batch may fail
 * @param throttling how long calls may be throttled with none getting through
 * @param waking likewise, while the function's snapshot wakes
 * @param outage likewise, while Lambda or the network fails
 * @param straggling how much later than its peers a call may be before it is sent again
 * @param draining how long a run that is stopping waits for the calls that it has paid for
 */
public record RetryPolicy(
    int attempts,
    Duration firstPause,
    Duration throttling,
    Duration waking,
    Duration outage,
    Duration straggling,
    Duration draining) {
  public static final RetryPolicy DEFAULT =
      new RetryPolicy(
          10,
          Duration.ofMillis(50),
          Duration.ofSeconds(20),
          Duration.ofMinutes(10),
          Duration.ofMinutes(6),
          Duration.ofSeconds(5),
          Duration.ofSeconds(8));

  private static final int MOST_DOUBLINGS = 6;

  RunStoppedException gaveUp(String cause) {
    return new RunStoppedException(
        "a call failed %s times, last with %s. `fanfold doctor` checks the set-up"
            .formatted(attempts, cause));
  }

  /** Doubles with each failure, and is jittered so that retries do not arrive together. */
  long pauseNanos(int failures) {
    long longest = firstPause.toNanos() << Math.clamp(failures - 1L, 0, MOST_DOUBLINGS);
    return ThreadLocalRandom.current().nextLong(longest / 2, longest + 1);
  }
}
