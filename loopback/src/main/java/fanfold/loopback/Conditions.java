package fanfold.loopback;

import java.time.Duration;

/**
 * What an endpoint imitates of Lambda besides the function.
 *
 * @param quota how many calls may run at once. Ten times as many may start in a second.
 * @param coldStart how long the first call to an environment waits for it
 * @param roundTrip the time that a call spends on the network
 */
public record Conditions(int quota, Duration coldStart, Duration roundTrip) {
  /** A usual account. The cold start is the median SnapStart restore in published logs. */
  public static final Conditions AWS =
      new Conditions(1000, Duration.ofMillis(700), Duration.ofMillis(40));

  /** The same limits without the waits. */
  public static final Conditions INSTANT = new Conditions(AWS.quota, Duration.ZERO, Duration.ZERO);

  public Conditions withQuota(int other) {
    return new Conditions(other, coldStart, roundTrip);
  }
}
