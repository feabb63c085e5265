package fanfold.client.study;

import fanfold.client.internal.code.ProgramPacker;
import fanfold.client.internal.program.ProgramRounds;
import fanfold.core.BadInput;
import fanfold.core.internal.program.CommandTemplate;
import fanfold.core.internal.program.ProgramSimulation;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/**
 * A program in any language, for {@link Study#of(Program, long)}. Each trial starts it, and reads
 * the measures that it prints, such as {@code Score = 123}.
 *
 * <pre>{@code
 * Program solver = Program.of("./solver {seed} {heat}").including(Path.of("tables"));
 * var found = Study.of(solver, 42).within("heat", "1..500:log").maximising("score").search(1_000);
 * }</pre>
 *
 * <p>A program is immutable and thread-safe: each method that sets something returns a new one.
 */
public final class Program {
  /**
   * How long a start may take, unless {@link #timeout} says otherwise. It fits the function's usual
   * timeout.
   */
  public static final Duration USUAL_TIMEOUT = Duration.ofSeconds(20);

  /**
   * How many trials a start plays if the command has {@code {trials}}, unless {@link
   * #trialsPerStart} says otherwise.
   */
  public static final int USUAL_TRIALS_PER_START = 1_000;

  /** The most trials of one run or search, of all candidates together, since each has a record. */
  public static final int MAX_TRIALS = ProgramRounds.MAX_TRIALS;

  private static final int MAX_TRIALS_PER_START = 10_000;

  private final List<String> commands;
  private Path folder = Path.of("");
  private List<Path> included = List.of();
  private Optional<Path> inputs = Optional.empty();
  private Duration timeout = USUAL_TIMEOUT;
  private OptionalInt trialsPerStart = OptionalInt.empty();

  private Program(List<String> commands) {
    this.commands = commands;
  }

  /**
   * A command, or several to compare with the first. Quotes hold words together, and no shell is
   * involved. {@code {seed}}, {@code {trial}}, {@code {input}} and {@code {trials}} stand for a
   * trial's values, and any other {@code {name}} for a parameter.
   */
  public static Program of(String... commands) {
    if (commands.length == 0) {
      throw new BadInput("a program needs a command");
    }
    return new Program(Stream.of(commands).map(String::strip).toList());
  }

  /**
   * Starts it in this folder, from which all its paths are taken. The default is Java's working
   * folder.
   */
  public Program in(Path workingFolder) {
    return with(copy -> copy.folder = workingFolder);
  }

  /** Has these files and folders travel with it, besides the files that the command names. */
  public Program including(Path... paths) {
    return with(
        copy -> copy.included = Stream.concat(included.stream(), Stream.of(paths)).toList());
  }

  /** Gives each trial one file of this folder: as {@code {input}}, or else on standard input. */
  public Program inputs(Path folderOfFiles) {
    return with(copy -> copy.inputs = Optional.of(folderOfFiles));
  }

  /** A start that takes longer than this is stopped, and has failed. */
  public Program timeout(Duration longest) {
    if (longest.toMillis() < 1 || longest.toDays() > 0) {
      throw new BadInput("a timeout must be from 1 ms to under a day");
    }
    return with(copy -> copy.timeout = longest);
  }

  /**
   * How many trials a command with {@code {trials}} plays in one start, up to 10,000. It prints a
   * line for each.
   */
  public Program trialsPerStart(int trials) {
    if (trials < 1 || trials > MAX_TRIALS_PER_START) {
      throw new BadInput("a start plays 1 to 10,000 trials, not " + trials);
    }
    return with(copy -> copy.trialsPerStart = OptionalInt.of(trials));
  }

  ProgramSimulation pack() {
    long playingMany =
        commands.stream()
            .filter(each -> CommandTemplate.of(each).has(CommandTemplate.TRIALS))
            .count();
    if (playingMany < commands.size() && (playingMany > 0 || trialsPerStart.isPresent())) {
      throw new BadInput(
          "to play many trials in one start, each command must take their number as {trials}");
    }
    int each = playingMany == 0 ? 1 : trialsPerStart.orElse(USUAL_TRIALS_PER_START);
    return Uncheck.get(
        () -> new ProgramPacker(folder).pack(commands, included, inputs, timeout, each));
  }

  private Program with(Consumer<Program> change) {
    Program copy = new Program(commands);
    copy.folder = folder;
    copy.included = included;
    copy.inputs = inputs;
    copy.timeout = timeout;
    copy.trialsPerStart = trialsPerStart;
    change.accept(copy);
    return copy;
  }
}
