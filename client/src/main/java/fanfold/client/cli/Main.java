package fanfold.client.cli;

import fanfold.client.cli.battleship.BattleshipCommand;
import fanfold.client.cli.cloud.DeployCommand;
import fanfold.client.cli.cloud.DoctorCommand;
import fanfold.client.cli.cloud.PingCommand;
import fanfold.client.cli.dice.DiceCommand;
import fanfold.client.cli.duel.DuelCommand;
import fanfold.client.cli.own.CheckCommand;
import fanfold.client.cli.own.RunCommand;
import fanfold.client.cli.own.SearchCommand;
import fanfold.client.cli.sushi.SushiCommand;
import fanfold.client.dispatch.Stopped;
import fanfold.core.BadInput;
import fanfold.core.SimulationFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code fanfold} command, and what each kind of failure prints and exits with. */
@Command(
    name = "fanfold",
    description = "Answers questions about games by playing them billions of times.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {"", "Example:", "  fanfold sushi search"})
public final class Main {
  /** Puts the options that all commands share after a command's own in its help. */
  static final int SHARED = 1;

  private static final List<Class<?>> COMMANDS =
      List.of(
          SushiCommand.class,
          BattleshipCommand.class,
          DiceCommand.class,
          DuelCommand.class,
          RunCommand.class,
          SearchCommand.class,
          CheckCommand.class,
          DeployCommand.class,
          PingCommand.class,
          DoctorCommand.class,
          ResumeCommand.class,
          CompletionCommand.class);

  private static final int FAILED = 1;
  private static final int BAD_INPUT = 2;
  private static final int AT_COST_CAP = 3;
  private static final int INTERRUPTED = 130;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(names = "--version", versionHelp = true, description = "Show the version.")
  boolean version;

  private final Terminal terminal;

  private Main(Terminal terminal) {
    this.terminal = terminal;
  }

  public static void main(String[] args) {
    System.exit(run(Terminal.ofProcess(), args));
  }

  /** Runs one command, and returns its exit status. */
  public static int run(Terminal terminal, String... args) {
    List<String> words = args.length == 0 ? List.of("--help") : List.of(args);
    int status = commandLine(terminal, words.getFirst()).execute(words.toArray(String[]::new));
    return status == 0 && terminal.out().checkError()
        ? fail(terminal, FAILED, "cannot write to standard output")
        : status;
  }

  /** The terminal that a command runs in. */
  public static Terminal terminalOf(CommandSpec command) {
    return ((Main) command.root().userObject()).terminal;
  }

  /** With every command, unless the first word names one: setting them all up slows the start. */
  static CommandLine commandLine(Terminal terminal, String firstWord) {
    CommandLine line = new CommandLine(new Main(terminal));
    List<Class<?>> named =
        COMMANDS.stream()
            .filter(command -> command.getAnnotation(Command.class).name().equals(firstWord))
            .toList();
    (named.isEmpty() ? COMMANDS : named).forEach(line::addSubcommand);
    String version = Main.class.getPackage().getImplementationVersion();
    line.getCommandSpec().version("fanfold " + Objects.requireNonNullElse(version, "(unpackaged)"));
    return line.setOut(terminal.out())
        .setErr(terminal.err())
        .setExpandAtFiles(false)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpWidth(100)
        .setUsageHelpLongOptionsMaxWidth(28)
        .setParameterExceptionHandler((e, _) -> fail(terminal, BAD_INPUT, usageProblem(e)))
        .setExecutionExceptionHandler((e, _, _) -> explain(e, terminal));
  }

  /** Prints a failure's cause, and returns the exit status that goes with it. */
  static int explain(Exception failure, Terminal terminal) {
    return switch (failure) {
      case BadInput e -> fail(terminal, BAD_INPUT, e.getMessage());
      case ParameterException e -> fail(terminal, BAD_INPUT, usageProblem(e));
      case Stopped.AtCostCap e -> fail(terminal, AT_COST_CAP, e.getMessage());
      case Stopped.Interrupted e -> fail(terminal, INTERRUPTED, e.getMessage());
      case Stopped _, SimulationFailure _ -> fail(terminal, FAILED, failure.getMessage());
      case UncheckedIOException e -> explain(Objects.requireNonNull(e.getCause()), terminal);
      case IOException e -> fail(terminal, FAILED, "cannot read or write a file: " + e);
      default -> {
        failure.printStackTrace(terminal.err());
        yield fail(terminal, FAILED, "the failure above is a bug in Fanfold");
      }
    };
  }

  private static String usageProblem(ParameterException e) {
    if (e.getCause() instanceof BadInput cause && e.getArgSpec() instanceof OptionSpec option) {
      return option.longestName() + " " + cause.getMessage();
    }
    String hint =
        e instanceof UnmatchedArgumentException unmatched && !unmatched.getSuggestions().isEmpty()
            ? "did you mean " + unmatched.getSuggestions().getFirst() + "?"
            : "see " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
    return e.getMessage() + "; " + hint;
  }

  private static int fail(Terminal terminal, int status, @Nullable String message) {
    terminal.err().println("fanfold: " + String.valueOf(message).replaceAll("\\p{Cc}+", " "));
    return status;
  }
}
