package fanfold.client.cli.simulation;

import static java.util.Objects.requireNonNullElse;

import fanfold.client.cli.options.Converters;
import fanfold.client.study.Program;
import fanfold.core.BadInput;
import fanfold.core.internal.program.CommandTemplate;
import java.io.File;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that describe an outside program. */
final class ProgramOptions {
  static final class TrialsPerStart extends Converters.Whole {
    TrialsPerStart() {
      super(1, 10_000);
    }
  }

  @Option(
      names = "--program",
      paramLabel = "COMMAND",
      description =
          "A program in any language, in place of NAME. {seed}, {trial}, {input} and {KEY} stand for a trial's values. Repeat it to compare programs.")
  List<String> commands = new ArrayList<>();

  @Option(
      names = "--inputs",
      paramLabel = "DIR",
      description =
          "Give each trial one file of this folder: as {input}, or else on standard input.")
  @Nullable Path inputs;

  @Option(
      names = "--include",
      paramLabel = "PATH",
      description =
          "A file or folder that the program needs, besides the files that its command names.")
  List<Path> included = new ArrayList<>();

  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      converter = Converters.Time.class,
      description =
          "Stop a program that takes longer than this, and count it as failed (default: 20s).")
  @Nullable Duration timeout;

  @Option(
      names = "--trials-per-start",
      paramLabel = "N",
      converter = TrialsPerStart.class,
      description =
          "For a command with {trials}, which prints a line for each trial: how many one start plays (default: 1000).")
  @Nullable Integer trialsPerStart;

  /**
   * Whether there is a program.
   *
   * @throws BadInput if there is none, but there are options for one
   */
  boolean isGiven() {
    if (commands.isEmpty()
        && (inputs != null || !included.isEmpty() || timeout != null || trialsPerStart != null)) {
      throw new BadInput(
          "--inputs, --include, --timeout and --trials-per-start are for --program, so they need it");
    }
    return !commands.isEmpty();
  }

  /** The program, with the files that these {@code KEY=VALUE} arguments name. */
  Program program(List<String> assignments) {
    Stream<Path> named =
        assignments.stream()
            .map(each -> StringUtils.substringAfter(each, '='))
            .flatMap(
                values ->
                    Stream.concat(
                        Stream.of(values), Stream.of(values.split("[,;]", -1)).map(String::strip)))
            .map(File::new)
            .filter(File::isFile)
            .map(File::toPath);
    Program program =
        Program.of(commands.toArray(String[]::new))
            .including(Stream.concat(included.stream(), named).toArray(Path[]::new))
            .timeout(requireNonNullElse(timeout, Program.USUAL_TIMEOUT));
    program = inputs == null ? program : program.inputs(inputs);
    return trialsPerStart == null ? program : program.trialsPerStart(trialsPerStart);
  }

  /** A warning for each pipe or redirection in the commands, since no shell interprets them. */
  List<String> remarks() {
    return commands.stream()
        .flatMap(
            command ->
                CommandTemplate.of(command).words().stream()
                    .filter(word -> word.matches("[<>|;]|&&|\\|\\||\\d?>.*"))
                    .limit(1))
        .distinct()
        .map(
            word ->
                "No shell reads the command, so the program got %s as an argument. For a pipe or a redirection, write sh -c \"...\"."
                    .formatted(BadInput.quote(word)))
        .toList();
  }
}
