package fanfold.client.backend;

import fanfold.core.internal.Host;
import java.time.Duration;

/** The settings of a function that its price depends on. */
public record FunctionSettings(int memoryMb, Duration timeout, boolean arm) {
  /** As in {@code template.yaml}. */
  public static final FunctionSettings USUAL =
      new FunctionSettings(1769, Duration.ofSeconds(30), true);

  private static final Duration LONGEST_INIT = Duration.ofSeconds(10);

  /** What a reply gives away, for a caller who may not read the function's configuration. */
  public static FunctionSettings of(Host host) {
    return new FunctionSettings(
        host.memoryMb(),
        Duration.ofSeconds(Math.ceilDiv(host.millisLeft(), 1000)),
        host.architecture().equals("aarch64"));
  }

  /** A cold start is billed too, and does not count toward the timeout. */
  public Duration longestBill() {
    return timeout.plus(LONGEST_INIT);
  }
}
