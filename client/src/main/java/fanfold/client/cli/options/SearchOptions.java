package fanfold.client.cli.options;

import fanfold.client.dispatch.Round;
import fanfold.client.study.Study;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** What every command that searches has in common. */
public final class SearchOptions {
  static final class Population extends Converters.Whole {
    Population() {
      super(Study.MIN_POPULATION, Round.MAX_CANDIDATES);
    }
  }

  @Option(
      names = "--population",
      paramLabel = "N",
      converter = Population.class,
      description = "How many candidates each generation has (default: by budget).")
  @Nullable Integer population;

  /** The population that was asked for, or null if it is to follow the budget. */
  public @Nullable Integer population() {
    return population;
  }

  public Study applyTo(Study study) {
    return population == null ? study : study.population(population);
  }
}
