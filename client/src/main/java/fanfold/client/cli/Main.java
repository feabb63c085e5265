package fanfold.client.cli;

import fanfold.client.cli.battleship.BattleshipCommand;
import fanfold.client.cli.cloud.DeployCommand;
import fanfold.client.cli.cloud.DoctorCommand;
import fanfold.client.cli.cloud.PingCommand;
import fanfold.client.cli.cloud.UndeployCommand;
import fanfold.client.cli.dice.DiceCommand;
import fanfold.client.cli.duel.DuelCommand;
import fanfold.client.cli.simulation.BalanceCommand;
import fanfold.client.cli.simulation.CheckCommand;
import fanfold.client.cli.simulation.PlayCommand;
import fanfold.client.cli.simulation.RunCommand;
import fanfold.client.cli.simulation.SearchCommand;
import fanfold.client.cli.sushi.SushiCommand;
import fanfold.client.cli.terminal.Failures;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.internal.ExitGuard;
import java.util.List;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code fanfold} command, and the list of all others. */
@Command(
    name = "fanfold",
    description = "Answers questions about games by playing them billions of times.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {"", "Example:", "  fanfold sushi search"})
public final class Main implements Terminal.Owner {

  private static final List<Class<?>> COMMANDS =
      List.of(
          SushiCommand.class,
          BattleshipCommand.class,
          DiceCommand.class,
          DuelCommand.class,
          RunCommand.class,
          SearchCommand.class,
          CheckCommand.class,
          BalanceCommand.class,
          PlayCommand.class,
          DeployCommand.class,
          UndeployCommand.class,
          PingCommand.class,
          DoctorCommand.class,
          ResumeCommand.class,
          CompletionCommand.class);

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
    Terminal terminal = Terminal.ofProcess();
    // What a simulation prints must not mix with the result.
    System.setOut(System.err);
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () ->
                    ExitGuard.complaint()
                        .ifPresent(
                            complaint ->
                                Runtime.getRuntime()
                                    .halt(
                                        Failures.explain(
                                            new RunStoppedException(complaint), terminal)))));
    System.exit(run(terminal, args));
  }

  /** Runs one command, and returns its exit status. */
  public static int run(Terminal terminal, String... args) {
    List<String> words = args.length == 0 ? List.of("--help") : List.of(args);
    try {
      int status = commandLine(terminal, words.getFirst()).execute(words.toArray(String[]::new));
      return status == 0 && terminal.out().checkError()
          ? Failures.explain(new RunStoppedException("cannot write to standard output"), terminal)
          : status;
    } catch (OutOfMemoryError e) {
      return Failures.explain(RunStoppedException.by(e), terminal);
    }
  }

  @Override
  public Terminal terminal() {
    return terminal;
  }

  /** Sets up only the command that the first word names, if any, since that starts quicker. */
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
        .setParameterExceptionHandler((e, _) -> Failures.explain(e, terminal))
        .setExecutionExceptionHandler((e, _, _) -> Failures.explain(e, terminal));
  }
}
