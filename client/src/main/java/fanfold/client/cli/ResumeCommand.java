package fanfold.client.cli;

import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.OutputOption;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.cli.common.StoredArguments;
import fanfold.client.cli.common.Terminal;
import fanfold.client.cli.common.VenueOptions;
import fanfold.client.cli.simulation.StoredStudyCommand;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.internal.store.StoredResult;
import fanfold.client.internal.text.Format;
import fanfold.client.report.FormatOnePage;
import fanfold.core.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows a finished run, or runs an unfinished one's command again over its journal. */
@Command(
    name = "resume",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Goes on with a run that was stopped, or shows or extends one that has finished.",
      "The settings come from its folder, except for those given here. What it has spent counts"
          + " toward --max-cost."
    },
    footer = {"", "Example:", "  fanfold resume my-run --max-cost 5"})
final class ResumeCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "DIR", description = "The run's folder.")
  Path path = Path.of("");

  @Option(
      names = {"--trials", "--games"},
      paramLabel = "N",
      converter = Converters.Trials.class,
      description = "Extend a finished run to N trials in all, and play only the rest.")
  @Nullable Long trials;

  @Mixin OutputOption output;
  @Mixin VenueOptions options;

  @Override
  public Integer call() throws IOException {
    try (RunFolder folder = RunFolder.open(path)) {
      List<String> arguments = folder.manifest().arguments();
      Optional<StoredResult> result = StoredResult.in(folder);
      if (trials != null) {
        return extend(folder, arguments, trials);
      } else if (result.isPresent()) {
        show(result.get());
        return 0;
      }
      return commandOf(arguments, List.of()).resume(folder, output.isJson(), false);
    }
  }

  private int extend(RunFolder folder, List<String> arguments, long total) throws IOException {
    String option =
        commandOf(arguments, List.of())
            .lengthOption()
            .orElseThrow(
                () ->
                    new BadInput(
                        "only a run of a fixed number of trials can be extended, and not a search or a run to a precision"));
    if (!StoredResult.isIn(folder)) {
      throw new BadInput("the run has not finished. Resume it without --trials first");
    }
    long played = folder.trials();
    if (total <= played) {
      throw new BadInput(
          "the run has "
              + Format.count(played, "trial")
              + " already; --trials gives the new total");
    }
    return commandOf(arguments, List.of(option + "=" + total))
        .resume(folder, output.isJson(), true);
  }

  private void show(StoredResult result) {
    Terminal terminal = Terminal.of(spec);
    terminal
        .out()
        .print(
            output.isJson()
                ? result.jsonOfResume(path)
                : result
                    .text()
                    .orElseGet(() -> FormatOnePage.read(result.page()).toText(terminal.colour())));
    terminal.out().flush();
    terminal
        .err()
        .println(
            "This run had finished, so nothing was played. The report is "
                + path.resolve(StoredResult.PAGE));
  }

  /** A folder that a program made names no command. */
  private SimulatingCommand commandOf(List<String> stored, List<String> changes) {
    List<String> words = stored.isEmpty() ? List.of(StoredStudyCommand.NAME) : stored;
    List<String> arguments =
        StoredArguments.overlay(
            words,
            Stream.concat(
                    StoredArguments.givenTo(spec).stream()
                        .filter(option -> !option.startsWith("--trials=")),
                    changes.stream())
                .toList());
    CommandLine line = Main.commandLine(Terminal.of(spec), words.getFirst());
    if (words.getFirst().equals(StoredStudyCommand.NAME)) {
      line.addSubcommand(new StoredStudyCommand(path)).setCaseInsensitiveEnumValuesAllowed(true);
    }
    CommandLine parsed =
        line.parseArgs(arguments.toArray(String[]::new)).asCommandLineList().getLast();
    if (!(parsed.getCommand() instanceof SimulatingCommand command)) {
      throw new BadInput(path + " names no command that can be resumed");
    }
    return command;
  }
}
