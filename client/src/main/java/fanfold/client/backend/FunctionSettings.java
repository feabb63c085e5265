package fanfold.client.backend;

import fanfold.core.internal.Host;
import java.time.Duration;

/** The settings of a function that its price depends on. */
public record FunctionSettings(int memoryMb, Duration timeout, boolean arm) {
  /** As in {@code template.yaml}. */
  public static final FunctionSettings USUAL =
      new FunctionSettings(1769, Duration.ofSeconds(30), true);

  /** What a reply shows of them, for a caller who may not read the function's configuration. */
  public static FunctionSettings of(Host host) {
    return new FunctionSettings(
        host.memoryMb(),
        Duration.ofSeconds(Math.ceilDiv(host.millisLeft(), 1000)),
        host.architecture().equals("aarch64"));
  }
}
