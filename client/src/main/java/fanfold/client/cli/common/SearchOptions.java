package fanfold.client.cli.common;

import fanfold.client.dispatch.Round;
import fanfold.client.study.Study;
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
      defaultValue = "" + Study.DEFAULT_POPULATION,
      converter = Population.class,
      description = "How many candidates each generation has (default: ${DEFAULT-VALUE}).")
  int population;

  public int population() {
    return population;
  }
}
