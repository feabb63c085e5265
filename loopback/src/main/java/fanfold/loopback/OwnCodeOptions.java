package fanfold.loopback;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The options that put a user's simulations in the function. */
final class OwnCodeOptions {
  @Option(
      names = "--jar",
      paramLabel = "FILE",
      description = "Put your own simulations in the function (default: the command's jar).")
  @Nullable Path jar;

  @Option(
      names = "--data",
      paramLabel = "FILE",
      showDefaultValue = CommandLine.Help.Visibility.NEVER,
      description = "Put a data file in it too (default: the command's).")
  List<Path> data = new ArrayList<>();

  Optional<Path> jarFor(ChildCommand command) {
    return Optional.ofNullable(jar).or(command::jar);
  }

  /** A command's files count as data only where there is a jar to read them. */
  List<Path> dataFor(ChildCommand command) {
    return jarFor(command).isEmpty()
        ? data
        : Stream.concat(data.stream(), command.data().stream()).toList();
  }
}
