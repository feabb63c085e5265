package fanfold.client.cli;

import fanfold.client.cli.common.OutputOption;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.cli.common.StoredArguments;
import fanfold.client.cli.common.VenueOptions;
import fanfold.client.internal.store.RunFolder;
import fanfold.client.internal.store.RunManifest;
import fanfold.core.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Runs a folder's command again over its journal. */
@Command(
    name = "resume",
    sortOptions = false,
    abbreviateSynopsis = true,
    description = {
      "Goes on with a run that was stopped.",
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
      RunManifest recipe = folder.recipe();
      if (recipe.arguments().isEmpty()) {
        throw new BadInput(path + " names no command");
      }
      List<String> arguments =
          StoredArguments.overlay(recipe.arguments(), StoredArguments.givenTo(spec));
      CommandLine parsed =
          Main.commandLine(Main.terminalOf(spec), arguments.getFirst())
              .parseArgs(arguments.toArray(String[]::new))
              .asCommandLineList()
              .getLast();
      if (!(parsed.getCommand() instanceof SimulatingCommand command)) {
        throw new BadInput(path + " names no command that can be resumed");
      }
      return command.resume(folder, recipe.files(), output.isJson());
    }
  }
}
