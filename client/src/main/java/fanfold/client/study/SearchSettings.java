package fanfold.client.study;

import fanfold.client.dispatch.Round;
import fanfold.core.BadInput;
import fanfold.core.Objective;
import org.jspecify.annotations.Nullable;

/** How a study searches. What is null comes from the simulation's objective, or the budget. */
record SearchSettings(
    @Nullable Objective objective,
    @Nullable String measure,
    Objective.@Nullable Aim aim,
    @Nullable Integer population) {
  static final SearchSettings DEFAULT = new SearchSettings(null, null, null, null);

  SearchSettings {
    if (population != null
        && (population < Study.MIN_POPULATION || population > Round.MAX_CANDIDATES)) {
      throw new BadInput(
          "a population must be from %s to %s, not %s"
              .formatted(Study.MIN_POPULATION, Round.MAX_CANDIDATES, population));
    }
  }

  SearchSettings withObjective(Objective other) {
    return new SearchSettings(other, measure, aim, population);
  }

  SearchSettings withTarget(String otherMeasure, Objective.Aim otherAim) {
    return new SearchSettings(objective, otherMeasure, otherAim, population);
  }

  SearchSettings withPopulation(int size) {
    return new SearchSettings(objective, measure, aim, size);
  }
}
