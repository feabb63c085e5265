package fanfold.client.backend;

import fanfold.core.wire.Host;
import java.time.Duration;

/** The settings of a function that its price depends on. */
public record Deployment(int memoryMb, Duration timeout, boolean arm) {
  /** As in {@code template.yaml}. */
  static final Deployment USUAL = new Deployment(1769, Duration.ofSeconds(30), true);

  private static final Duration LONGEST_INIT = Duration.ofSeconds(10);

  /** What a reply gives away, for a caller who may not read the function's configuration. */
  static Deployment of(Host host) {
    return new Deployment(
        host.memoryMb(),
        Duration.ofSeconds(Math.ceilDiv(host.millisLeft(), 1000)),
        host.architecture().equals("aarch64"));
  }

  /** A cold start is billed too, and does not count toward the timeout. */
  Duration longestBill() {
    return timeout.plus(LONGEST_INIT);
  }
}
