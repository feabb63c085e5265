package fanfold.client.cli;

import fanfold.client.cli.options.Converters;
import fanfold.client.cli.options.OutputOption;
import fanfold.client.cli.options.StoredArguments;
import fanfold.client.cli.options.VenueOptions;
import fanfold.client.cli.run.SimulatingCommand;
import fanfold.client.cli.simulation.StoredStudyCommand;
import fanfold.client.cli.terminal.Terminal;
import fanfold.client.internal.store.RunStore;
import fanfold.client.internal.store.StoredResult;
import fanfold.client.internal.text.Format;
import fanfold.client.report.FormatOnePage;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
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

/** Shows a stored report, or else runs the folder's command again over its journal. */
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
    try (RunStore store = RunStore.resuming(path, Study.SEARCH_VERSION)) {
      Optional<StoredResult> result = store.result();
      return trials == null && result.isPresent() ? show(result.get(), store) : runAgain(store);
    }
  }

  /**
   * Prints the stored report. If the form that was asked for is missing, runs the command again
   * over the journal. If that fails, prints another form.
   */
  private int show(StoredResult result, RunStore store) throws IOException {
    for (String name : result.damaged()) {
      note(path.resolve(name) + " is damaged, and is left as it is.");
    }
    boolean formatOne = result.folder().manifest().format() == 1;
    Optional<String> asked =
        output.isJson()
            ? result.json()
            : result.text().or(() -> formatOne ? textOfPage(result) : Optional.empty());
    if (asked.isPresent() && result.hasLastFile()) {
      return print(asked.get(), result);
    }
    try {
      return runAgain(store);
    } catch (BadInput e) {
      Optional<String> left =
          output.isJson() ? asked : asked.or(() -> textOfPage(result)).or(result::json);
      String report = left.orElseThrow(() -> e);
      note(Format.printable(String.valueOf(e.getMessage())));
      return print(report, result);
    }
  }

  private Optional<String> textOfPage(StoredResult result) {
    return result.page().map(page -> FormatOnePage.read(page).toText(Terminal.of(spec).colour()));
  }

  private int print(String report, StoredResult result) {
    Terminal.of(spec).out().print(report);
    Terminal.of(spec).out().flush();
    note(
        "This run had finished, so nothing was played."
            + (result.page().isPresent()
                ? " The report is " + path.resolve(StoredResult.PAGE)
                : ""));
    return 0;
  }

  private void note(String line) {
    Terminal.of(spec).err().println(line);
  }

  private int runAgain(RunStore store) throws IOException {
    SimulatingCommand command = commandOf(store.arguments(), List.of());
    Optional<String> option = command.lengthOption();
    if (trials != null) {
      if (option.isEmpty()) {
        throw new BadInput(
            "only a run of a fixed number of trials can be extended, and not a search, a balance report or a run to a precision");
      }
      store.extendTo(trials);
    }
    // Extending a run through the library changes the stored study but not the stored arguments, so
    // the study has the current length.
    OptionalLong length =
        trials != null ? OptionalLong.of(trials) : store.reserve().orElseThrow().trialsOfStudy();
    if (option.isPresent() && length.isPresent()) {
      command = commandOf(store.arguments(), List.of(option.get() + "=" + length.getAsLong()));
    }
    return command.resume(store, output.isJson());
  }

  /**
   * The stored command with these changes. A folder that the library made has no arguments, and
   * gets {@link StoredStudyCommand}.
   */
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
