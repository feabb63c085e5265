package fanfold.client.internal.dispatch;

import java.time.Duration;

/**
 * What a call cost.
 *
 * @param estimated true if no bill came back, and this is an upper bound
 * @param billed the function time that is known to be paid for
 */
public record Cost(double usd, boolean estimated, Duration billed) {
  public static final Cost FREE = new Cost(0, false, Duration.ZERO);

  /** For a call that may or may not have run. */
  public static Cost atMost(double usd) {
    return new Cost(usd, true, Duration.ZERO);
  }
}
