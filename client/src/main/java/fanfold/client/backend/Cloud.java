package fanfold.client.backend;

import java.net.URI;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * Which function to call, and how. What is left empty comes from the usual AWS settings.
 *
 * @param concurrency by default {@value #DEFAULT_WINDOW}, or less on a small quota
 */
public record Cloud(
    String function,
    Optional<String> region,
    Optional<String> profile,
    Optional<URI> endpoint,
    OptionalInt concurrency,
    Prices prices) {
  public static final String DEFAULT_FUNCTION = "fanfold:live";
  public static final int DEFAULT_WINDOW = 900;

  /** The function that {@code fanfold deploy} deploys, in the default profile's region. */
  public static final Cloud DEFAULT =
      new Cloud(
          DEFAULT_FUNCTION,
          Optional.empty(),
          Optional.empty(),
          Optional.empty(),
          OptionalInt.empty(),
          Prices.LIST);

  public Cloud at(URI other) {
    return new Cloud(function, region, profile, Optional.of(other), concurrency, prices);
  }

  public Cloud withConcurrency(int calls) {
    return new Cloud(function, region, profile, endpoint, OptionalInt.of(calls), prices);
  }
}
