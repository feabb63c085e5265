package fanfold.client.cli;

import fanfold.client.cli.common.OutputOption;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.cli.common.StoredArguments;
import fanfold.client.cli.common.Terminal;
import fanfold.client.cli.common.VenueOptions;
import fanfold.client.cli.simulation.StoredStudyCommand;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.internal.store.StoredResult;
import fanfold.client.report.FormatOnePage;
import fanfold.core.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Shows a finished run, or runs an unfinished one's command again over its journal. */
@Command(
    name = "resume",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Goes on with a run that was stopped, or shows one that has finished.",
      "The settings come from its folder, except for those given here. What it has spent counts"
          + " toward --max-cost."
    },
    footer = {"", "Example:", "  fanfold resume my-run --max-cost 5"})
final class ResumeCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "DIR", description = "The run's folder.")
  Path path = Path.of("");

  @Mixin OutputOption output;
  @Mixin VenueOptions options;

  @Override
  public Integer call() throws IOException {
    try (RunFolder folder = RunFolder.open(path)) {
      List<String> arguments = folder.manifest().arguments();
      Optional<StoredResult> result = StoredResult.in(folder);
      if (result.isPresent()) {
        show(result.get());
        return 0;
      }
      return commandOf(arguments).resume(folder, output.isJson());
    }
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
  private SimulatingCommand commandOf(List<String> stored) {
    List<String> words = stored.isEmpty() ? List.of(StoredStudyCommand.NAME) : stored;
    List<String> arguments = StoredArguments.overlay(words, StoredArguments.givenTo(spec));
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
