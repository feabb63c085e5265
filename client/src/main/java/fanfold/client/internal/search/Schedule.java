package fanfold.client.internal.search;

import fanfold.client.dispatch.Round;

/**
 * How a search divides its budget among its stages. It is fixed before the first trial, so the
 * number of waits is known. A larger budget makes the rounds larger, and does not add any.
 *
 * @param evolutionEnd the trials that may have been played when evolution ends
 * @param climbEnd the same for the climb
 * @param raceEnd the same for the race. The rest of the budget measures the winner.
 */
record Schedule(
    int population,
    int generations,
    int climbingSteps,
    int heats,
    long evolutionEnd,
    long climbEnd,
    long raceEnd) {
  private static final double EVOLUTION_END = 0.25;
  private static final double CLIMB_END = 0.68;
  private static final double RACE_END = 0.85;
  private static final int HEATS = 3;

  /** A budget too small to give each step of the climb this many trials takes fewer steps. */
  private static final int LEAST_TRIALS_A_STEP = 16;

  static Schedule of(SearchSpace<?, ?> space, SearchPlan plan) {
    long budget = plan.budget();
    long evolutionEnd = (long) (budget * EVOLUTION_END);
    long climbEnd = (long) (budget * CLIMB_END);
    int generations = space.generations();
    int population =
        plan.population()
            .orElse(
                Math.clamp(
                    plan.widthFor(evolutionEnd / generations),
                    StagedSearch.MIN_POPULATION,
                    Round.MAX_CANDIDATES));
    return new Schedule(
        population,
        (int) Math.min(generations, evolutionEnd / population),
        (int) Math.min(space.climbingSteps(), (climbEnd - evolutionEnd) / LEAST_TRIALS_A_STEP),
        HEATS,
        evolutionEnd,
        climbEnd,
        (long) (budget * RACE_END));
  }

  /** How many times the search waits for results. The last wait measures the winner. */
  int waits() {
    return generations + climbingSteps + heats + 1;
  }
}
