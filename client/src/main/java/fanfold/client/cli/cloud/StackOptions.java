package fanfold.client.cli.cloud;

import fanfold.client.backend.Cloud;
import fanfold.client.backend.Prices;
import fanfold.client.cli.options.CloudOptions;
import fanfold.client.cli.options.Converters;
import fanfold.client.deploy.SamConfig;
import fanfold.client.deploy.Stack;
import fanfold.core.internal.ShellWords;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which stack is meant. What they leave open comes from SAM's settings. */
final class StackOptions {
  private static final String DEFAULT_NAME = "fanfold";

  @Option(
      names = "--stack-name",
      paramLabel = "NAME",
      converter = Converters.AwsName.class,
      description = "The stack, which gives the function its name (default: fanfold).")
  @Nullable String name;

  @Option(
      names = "--region",
      paramLabel = "NAME",
      converter = Converters.AwsName.class,
      description = "The AWS region.")
  @Nullable String region;

  @Option(names = "--profile", paramLabel = "NAME", description = "The AWS profile.")
  @Nullable String profile;

  @Option(
      names = "--endpoint-url",
      paramLabel = "URL",
      converter = Converters.Endpoint.class,
      description = "Use this address, such as LocalStack's, instead of AWS.")
  @Nullable URI endpoint;

  @Option(
      names = "--config-file",
      paramLabel = "FILE",
      description = "SAM's settings (default: samconfig.toml in Fanfold's folder).")
  Path configFile = home().resolve("samconfig.toml");

  @Option(
      names = "--config-env",
      paramLabel = "NAME",
      description = "Which of its environments to use.")
  String configEnvironment = "default";

  static Path home() {
    return Path.of(System.getProperty("fanfold.home", "")).toAbsolutePath().normalize();
  }

  Stack stack() {
    return new Stack(name(), cloud());
  }

  /** The options for SAM: those that point it to the same settings, and then the user's own. */
  List<String> forSam(List<String> given) {
    List<String> options =
        new ArrayList<>(
            List.of(
                "--config-file",
                configFile.toAbsolutePath().toString(),
                "--config-env",
                configEnvironment));
    if (config().get("s3_bucket").isPresent()) {
      options.add("--no-resolve-s3");
    }
    boolean saysWhatToDoOnFailure =
        Stream.of("on_failure", "disable_rollback").anyMatch(key -> config().get(key).isPresent())
            || given.stream()
                .anyMatch(option -> option.matches("--(on-failure|(no-)?disable-rollback).*"));
    // Otherwise a failed first deploy leaves a stack that no later one can update.
    if (!saysWhatToDoOnFailure) {
      options.addAll(List.of("--on-failure", "DELETE"));
    }
    options.addAll(given);
    return options;
  }

  /** The options that lead another command to this stack's function. */
  String forRuns(Stack stack) {
    List<String> options = new ArrayList<>(List.of("--region", stack.region()));
    cloud()
        .profile()
        .ifPresent(given -> options.addAll(List.of("--profile", ShellWords.quote(given))));
    if (endpoint != null) {
      options.addAll(List.of("--endpoint-url", ShellWords.quote(endpoint.toString())));
    }
    if (!stack.name().equals(DEFAULT_NAME)) {
      options.addAll(List.of("--function", stack.name() + ":live"));
    }
    return String.join(" ", options);
  }

  private String name() {
    return setting(name, "stack_name").orElse(DEFAULT_NAME);
  }

  private Cloud cloud() {
    return new Cloud(
        name() + ":live",
        setting(region, "region"),
        setting(profile, "profile"),
        Optional.ofNullable(endpoint).or(() -> CloudOptions.endpointIn("AWS_ENDPOINT_URL")),
        OptionalInt.empty(),
        Prices.LIST);
  }

  private Optional<String> setting(@Nullable String given, String key) {
    return Optional.ofNullable(given).or(() -> config().get(key));
  }

  private SamConfig config() {
    return new SamConfig(configFile, configEnvironment);
  }
}
