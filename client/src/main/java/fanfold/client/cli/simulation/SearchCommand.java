package fanfold.client.cli.simulation;

import fanfold.client.cli.common.Assignments;
import fanfold.client.cli.common.CommandContext;
import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.SearchOptions;
import fanfold.client.cli.common.SimulatingCommand;
import fanfold.client.internal.search.NumberSpace;
import fanfold.client.internal.search.OrderSpace;
import fanfold.client.internal.search.SearchOutcome;
import fanfold.client.internal.search.SearchSpace;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.report.Format;
import fanfold.client.report.Report;
import fanfold.client.run.Forecast;
import fanfold.client.stats.Goal;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Objective;
import fanfold.core.Range;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.internal.Catalog;
import io.jenetics.Gene;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
  protected Report play(CommandContext run) {
    Simulation simulation = own.simulation(run);
    Map<String, String> fixed = own.parameters(simulation);
    Objective objective =
        simulation
            .objective(Settings.of(simulation, fixed))
            .orElseThrow(
                () -> new BadInput(simulation.name() + " declares no objective() to search"));
    return switch (objective) {
      case Objective.Order order -> {
        if (fixed.containsKey(order.ranking().parameter())) {
          throw new BadInput(order.ranking().parameter() + " is what the search finds");
        }
        OrderSpace orders = new OrderSpace(order.ranking());
        yield find(
            run,
            simulation,
            objective,
            orders,
            order.ranking().withGivens(order.ranking().items()));
      }
      case Objective.Numbers numbers -> {
        List<Range> free =
            numbers.ranges().stream().filter(each -> !fixed.containsKey(each.parameter())).toList();
        if (free.isEmpty()) {
          throw new BadInput("every number that could be searched is set");
        }
        yield find(
            run, simulation, objective, new NumberSpace(free), Collections.nCopies(free.size(), 0));
      }
    };
  }

  private <G extends Gene<?, G>, T> Report find(
      CommandContext run,
      Simulation simulation,
      Objective objective,
      SearchSpace<G, T> space,
      T anyPoint) {
    String name = simulation.name();
    Map<String, String> fixed = own.parameters(simulation);
    List<Map<String, String>> pair = Collections.nCopies(2, space.candidate(anyPoint));
    Result sample = new Study(run.catalog(), name, run.seed(), fixed, pair).sample().getLast();
    Goal goal = goal(objective, sample.measures());
    if (sample.difference(goal.measure()).isEmpty()) {
      throw new BadInput(
          "a search needs the differences of %s between paired candidates, which a Model records"
              .formatted(goal.measure()));
    }
    run.expect(new Forecast((double) trials, StagedSearch.USUAL_ROUNDS));
    SearchOutcome<T> found =
        search.find(run, space, goal, run.round(name, fixed, "search", trials));
    Map<String, String> winner = space.candidate(found.winner());
    Result best = new Result(winner, sample.measures(), found.tally());
    List<NeighbourRow> neighbours =
        found.neighbours().stream()
            .map(each -> new Result(space.candidate(each.point()), best.measures(), each.tally()))
            .map(each -> NeighbourRow.of(each, best, goal))
            .toList();

    Report report =
        new Report(
                "%s: the %s %s found in %s trials"
                    .formatted(
                        (name + " " + new Assignments(fixed).name()).strip(),
                        goal.sign() > 0 ? "highest" : "lowest",
                        goal.measure(),
                        Format.count(found.played())))
            .say(new Assignments(winner).name())
            .say(
                "On "
                    + Format.count(found.tally().trials())
                    + " trials that had no part in choosing it:");
    new RunReport(List.of(best)).addMeasuresTo(report);
    NeighbourRow.addTo(report, neighbours, goal);
    return report
        .add(SearchOptions.convergence(found, goal))
        .put("simulation", name)
        .put("measure", goal.measure())
        .put("trialsPlayed", found.played())
        .put("best", RunReport.Row.of(best))
        .put("neighbours", neighbours);
  }

  private Goal goal(Objective objective, List<Measure> measures) {
    if (highest != null && lowest != null) {
      throw new BadInput("a search can --maximise or --minimise, but not both");
    }
    String name =
        highest != null ? highest : Objects.requireNonNullElse(lowest, objective.measure());
    boolean high = highest != null || (lowest == null && objective.aim() == Objective.Aim.HIGHEST);
    Measure measure = SimulationOptions.measure(name, measures);
    return new Goal(measure.name(), high ? 1 : -1, measure.share());
  }
}
