package fanfold.client.cli.simulation;

import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SearchOptions;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.report.Report;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Searches what a simulation declares as its objective. */
@Command(
    name = "search",
    description = {
      "Finds the best order or numbers for a simulation of your own.",
      "A number that you set is held fixed."
    },
    footer = {"", "Example:", "  fanfold search queue --jar queue.jar arrivals=2 --minimise cost"})
public final class SearchCommand extends SimulatingCommand {
  @Mixin SimulationOptions own;

  @Option(
      names = {"--maximise", "--maximize"},
      paramLabel = "MEASURE",
      description = "Raise this measure's mean (default: what the simulation declares).")
  @Nullable String highest;

  @Option(
      names = {"--minimise", "--minimize"},
      paramLabel = "MEASURE",
      description = "Lower this one's instead.")
  @Nullable String lowest;

  @Option(
      names = "--trials",
      paramLabel = "N",
      defaultValue = "1M",
      converter = Converters.Trials.class,
      description = "How many trials to play in all (default: ${DEFAULT-VALUE}).")
  long trials;

  @Mixin SearchOptions search;

  @Override
  protected Catalog catalog() {
    return own.catalog(resumedFolder());
  }

  @Override
  protected boolean alwaysKeepsFolder() {
    return true;
  }

  @Override
  protected boolean searches() {
    return true;
  }

  @Override
  protected Report play(CommandContext run) {
    Study study = search.applyTo(own.study(run));
    if (highest != null && lowest != null) {
      throw new BadInput("a search can --maximise or --minimise, but not both");
    } else if (highest != null) {
      study = study.maximising(highest);
    } else if (lowest != null) {
      study = study.minimising(lowest);
    }
    return SearchReport.of(study, study.search(trials));
  }
}
