package fanfold.client.cli.common;

import fanfold.client.internal.search.SearchOutcome;
import fanfold.client.internal.search.SearchSpace;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.report.Chart;
import fanfold.client.report.Format;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.core.internal.Batch;
import io.jenetics.Gene;
import java.util.List;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine.Option;

/** What every command that searches has in common. */
public final class SearchOptions {
  static final class Population extends Converters.Whole {
    Population() {
      super(StagedSearch.MIN_POPULATION, Batch.MAX_CANDIDATES);
    }
  }

  @Option(
      names = "--population",
      paramLabel = "N",
      defaultValue = "100",
      converter = Population.class,
      description = "How many candidates each generation has (default: ${DEFAULT-VALUE}).")
  int population;

  public int population() {
    return population;
  }

  /** Searches with live progress. The batch's trials are the whole budget. */
  public <G extends Gene<?, G>, T> SearchOutcome<T> find(
      CommandContext run, SearchSpace<G, T> space, Goal goal, Batch whole) {
    StagedSearch<G, T> search =
        new StagedSearch<>(space, goal, whole, run.catalog().blockSize(whole), population);

    return search.run(
        run,
        new StagedSearch.Listener<>() {
          private int races;

          @Override
          public void evolved(Generation generation) {
            run.stage(
                "%s, generation %s: best %s, median %s, on %s trials each"
                    .formatted(
                        whole.phase(),
                        generation.number(),
                        show(generation.best(), goal),
                        show(generation.median(), goal),
                        Format.count(generation.sample())));
          }

          @Override
          public void raced(T leader) {
            run.stage(
                whole.phase()
                    + ", race "
                    + ++races
                    + ": "
                    + String.join(" ", space.candidate(leader).values()));
          }
        });
  }

  public static Chart convergence(SearchOutcome<?> found, Goal goal) {
    List<Generation> generations = found.generations();
    double scale = goal.share() ? 100 : 1;
    return new Chart.Plot(
        "How the search converged. The best of a generation is partly luck.",
        "generation",
        goal.measure() + (goal.share() ? ", %" : ""),
        generations.stream().map(each -> Integer.toString(each.number())).toList(),
        List.of(
            series("best", generations, each -> scale * each.best()),
            series("median", generations, each -> scale * each.median())),
        false);
  }

  private static Chart.Series series(
      String name, List<Generation> generations, ToDoubleFunction<Generation> value) {
    return new Chart.Series(name, generations.stream().mapToDouble(value).boxed().toList());
  }

  private static String show(double level, Goal goal) {
    return goal.share() ? Format.percent(level, 2) : Format.decimal(level, 4);
  }
}
