package fanfold.client.cli.options;

import fanfold.client.backend.Cloud;
import fanfold.client.backend.Prices;
import fanfold.client.deploy.SignIn;
import fanfold.core.BadInput;
import java.net.URI;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which function to call, and how. */
public final class CloudOptions {
  public static final String REMEMBERED_ENDPOINT = "--remembered-endpoint-url";

  static final class Concurrency extends Converters.Whole {
    Concurrency() {
      super(1, 100_000);
    }
  }

  @Option(
      names = "--function",
      order = HelpOrder.SHARED,
      paramLabel = "NAME",
      defaultValue = Cloud.DEFAULT_FUNCTION,
      converter = Converters.AwsName.class,
      description = "The function and its alias (default: ${DEFAULT-VALUE}).")
  String function = Cloud.DEFAULT_FUNCTION;

  @Option(
      names = "--region",
      order = HelpOrder.SHARED,
      paramLabel = "NAME",
      converter = Converters.AwsName.class,
      description = "The AWS region.")
  @Nullable String region;

  @Option(
      names = "--profile",
      order = HelpOrder.SHARED,
      paramLabel = "NAME",
      description = "The AWS profile.")
  @Nullable String profile;

  @Option(
      names = "--endpoint-url",
      order = HelpOrder.SHARED,
      paramLabel = "URL",
      converter = Converters.Endpoint.class,
      description = "Call this address instead of AWS.")
  @Nullable URI endpoint;

  // Kept in the run folder, so that a practice run is not resumed on AWS from another terminal.
  @Option(names = REMEMBERED_ENDPOINT, hidden = true, converter = Converters.Endpoint.class)
  @Nullable URI rememberedEndpoint;

  @Option(
      names = "--concurrency",
      order = HelpOrder.SHARED,
      paramLabel = "N",
      converter = Concurrency.class,
      description = "The most calls in flight (default: 900, or 90%% of a smaller quota).")
  @Nullable Integer concurrency;

  @Option(
      names = "--gb-second-price",
      order = HelpOrder.SHARED,
      paramLabel = "USD",
      converter = Converters.Dollars.class,
      description = "Your rate for a GB-second (default: the list price).")
  @Nullable Double usdPerGbSecond;

  @Option(
      names = "--million-calls-price",
      order = HelpOrder.SHARED,
      paramLabel = "USD",
      converter = Converters.Dollars.class,
      description = "Your rate for a million calls (default: the list price).")
  double usdPerMillionCalls = Prices.LIST.usdPerMillionCalls();

  public Cloud cloud() {
    Cloud cloud =
        new Cloud(
            function,
            Optional.ofNullable(region),
            Optional.ofNullable(profile),
            Optional.ofNullable(endpoint)
                .or(() -> endpointIn("AWS_ENDPOINT_URL_LAMBDA", "AWS_ENDPOINT_URL"))
                .or(() -> Optional.ofNullable(rememberedEndpoint)),
            concurrency == null ? OptionalInt.empty() : OptionalInt.of(concurrency),
            new Prices(
                usdPerGbSecond == null ? OptionalDouble.empty() : OptionalDouble.of(usdPerGbSecond),
                usdPerMillionCalls));
    if (cloud.endpoint().isEmpty()) {
      SignIn.useProxy();
    }
    return cloud;
  }

  /** The endpoint in the first of these environment variables that has a value. */
  public static Optional<URI> endpointIn(String... variables) {
    for (String variable : variables) {
      String value = System.getenv().getOrDefault(variable, "");
      if (!value.isEmpty()) {
        try {
          return Optional.of(new Converters.Endpoint().convert(value));
        } catch (BadInput e) {
          throw new BadInput(variable + " " + e.getMessage(), e);
        }
      }
    }
    return Optional.empty();
  }
}
