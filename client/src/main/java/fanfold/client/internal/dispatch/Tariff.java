package fanfold.client.internal.dispatch;

import fanfold.client.backend.FunctionSettings;
import fanfold.client.backend.Prices;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * What a function's calls cost.
 *
 * @param timeout the function's own timeout
 */
public record Tariff(double usdPerSecond, double usdPerCall, Duration timeout) {
  /**
   * A cold start is billed too, and counts toward no time limit. Lambda ends it after this long.
   */
  public static final Duration LONGEST_START = Duration.ofSeconds(10);

  private static final Duration TIME_TO_REPLY = Duration.ofMillis(200);

  public static Tariff of(Prices prices, FunctionSettings function) {
    return new Tariff(
        prices.usdPerSecond(function), prices.usdPerMillionCalls() / 1e6, function.timeout());
  }

  double timeoutSeconds() {
    return timeout.toMillis() / 1e3;
  }

  /** The cost of one call that is billed for this long. */
  public double usd(Duration billed) {
    return billed.toMillis() / 1e3 * usdPerSecond + usdPerCall;
  }

  /** The longest that the handler runs under these limits. */
  public Duration longestRun(TimeLimits limits) {
    return Collections.min(List.of(timeout, TIME_TO_REPLY.plusMillis(limits.abortAfterMillis())));
  }

  /** The longest that a call with these limits can be billed for. */
  public Duration longestBill(TimeLimits limits) {
    return longestRun(limits).plus(LONGEST_START);
  }

  /** The time limit, in seconds, at which a call's worst case comes to this much. */
  double limitFor(double worstCaseUsd) {
    double billed =
        usdPerSecond == 0 ? Double.POSITIVE_INFINITY : (worstCaseUsd - usdPerCall) / usdPerSecond;
    return billed - LONGEST_START.plus(TIME_TO_REPLY).toMillis() / 1e3;
  }

  public double worstCaseUsd(TimeLimits limits) {
    return usd(longestBill(limits));
  }
}
