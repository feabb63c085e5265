package fanfold.client.backend;

import java.time.Duration;

/** The settings of a function that its price depends on. */
public record FunctionSettings(int memoryMb, Duration timeout, boolean arm) {
  /** As in {@code template.yaml}. */
  public static final FunctionSettings USUAL =
      new FunctionSettings(1769, Duration.ofSeconds(30), true);
}
