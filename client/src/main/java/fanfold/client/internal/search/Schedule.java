package fanfold.client.internal.search;

import fanfold.client.stats.Goal;

/**
 * How a search divides its budget among its stages. It is fixed before the first trial, so the
 * number of waits is known. A larger budget makes the rounds larger, and adds none.
 *
 * @param toConfirm the trials of the last stage that go to the winner alone, to confirm
 *     requirements
 */
record Schedule(
    int population,
    Stage bayesian,
    Stage evolution,
    Stage climb,
    Stage tuning,
    Stage races,
    int heats,
    long toConfirm) {
  private static final int HEATS = 3;

  private static final double RACES_END = 0.85;

  /** With more samples than this, CMA-ES follows a narrow valley further than a model does. */
  private static final int FEW_SAMPLES = 1_000;

  /** The Bayesian stage plays too few candidates to try more values of choices than this. */
  private static final int MOST_BAYESIAN_CHOICES = 100;

  /**
   * The share of a small budget that confirms the requirements. With fewer trials, only a winner
   * far inside its bounds could be confirmed, which loses more than a shorter search does.
   */
  private static final double SMALL_SHARE_TO_CONFIRM = 0.3;

  /** A budget too small to give each step of the climb this many samples takes fewer steps. */
  private static final int LEAST_SAMPLES_A_STEP = 16;

  /**
   * Unless a climb comes just before, there are several races, each of which can correct one thing.
   */
  private static final int RACES_WITHOUT_A_CLIMB = 3;

  private static final int LEAST_SAMPLES_A_RACE = 1_000;
  private static final int MOST_TUNING_GENERATIONS = 400;

  /**
   * Breeding a larger population takes longer than Lambda takes to play it. Beyond this, a larger
   * budget goes to larger samples.
   */
  private static final int LARGEST_USUAL_POPULATION = 1_200;

  /** From this population on, a search may take fewer steps, with larger samples. */
  private static final int WIDE_POPULATION = 500;

  /**
   * One stage.
   *
   * @param end the trials that the search may have played when it ends
   */
  record Stage(int steps, long end) {
    static final Stage NONE = new Stage(0, 0);
  }

  static Schedule of(SearchSpace<?, ?> space, SearchPlan plan, Goal goal, boolean hasRequirements) {
    if (isBayesianAlone(space, plan)) {
      long toConfirm = hasRequirements ? (long) (plan.budget() * SMALL_SHARE_TO_CONFIRM) : 0;
      Stage only = BayesianStage.stage(space, plan, (long) (plan.budget() * RACES_END) - toConfirm);
      return new Schedule(0, only, Stage.NONE, Stage.NONE, Stage.NONE, Stage.NONE, 0, toConfirm);
    }
    int numbers = space.gridSizes().size();
    boolean bayesian = beginsBayesian(space, plan, goal);
    boolean evolves = bayesian || space.generations() > 0;
    long evolutionEnd = (long) (plan.budget() * (evolves ? 0.25 : 0));
    long climbEnd = (long) (plan.budget() * (!evolves ? 0 : numbers > 0 ? 0.4 : 0.68));
    // Bounds and statistics need large samples, which only the races can give.
    double tuned = plan.leastSample() > 1 ? 0.6 : 0.75;
    long tuningEnd = numbers > 0 ? (long) (plan.budget() * tuned) : climbEnd;
    long racesEnd = (long) (plan.budget() * RACES_END);
    int population =
        plan.population()
            .orElse(
                Math.clamp(
                    plan.widthFor(evolutionEnd / Math.max(1, space.generations())),
                    StagedSearch.MIN_POPULATION,
                    LARGEST_USUAL_POPULATION));
    long leastGeneration = plan.population().orElse(CmaEs.usualPopulation(numbers));
    int mostSteps = population >= WIDE_POPULATION ? space.stepsWhenWide() : Integer.MAX_VALUE;

    int generations = bayesian ? 0 : Math.min(mostSteps, space.generations());
    int climbingSteps = bayesian ? 0 : Math.min(mostSteps, space.climbingSteps());
    return new Schedule(
        population,
        bayesian ? BayesianStage.stage(space, plan, climbEnd) : Stage.NONE,
        stage(generations, 0, evolutionEnd, population, plan),
        stage(climbingSteps, evolutionEnd, climbEnd, LEAST_SAMPLES_A_STEP, plan),
        stage(
            Math.min(25 * numbers, MOST_TUNING_GENERATIONS),
            climbEnd,
            tuningEnd,
            leastGeneration,
            plan),
        stage(
            numbers > 0 || !evolves ? RACES_WITHOUT_A_CLIMB : 1,
            tuningEnd,
            racesEnd,
            LEAST_SAMPLES_A_RACE,
            plan),
        mostSteps < space.climbingSteps() ? HEATS - 1 : HEATS,
        hasRequirements ? (long) (plan.budget() * (1 - RACES_END) / 2) : 0);
  }

  /** How many times the search waits for results. The last wait measures the winner. */
  int waits() {
    return bayesian.steps + evolution.steps + climb.steps + tuning.steps + races.steps * heats + 1;
  }

  private static boolean isBayesianAlone(SearchSpace<?, ?> space, SearchPlan plan) {
    boolean refining = space.gridSizes().isEmpty() && space.generations() == 0;
    return plan.population().isEmpty()
        && !refining
        && space.otherChoiceCount() <= MOST_BAYESIAN_CHOICES
        && plan.budget() / plan.leastSample() <= FEW_SAMPLES;
  }

  /**
   * Whether Bayesian optimisation replaces evolution and the climb. A choice may be best only with
   * numbers tuned for it, which evolution seldom finds. A target needs absolute values, for which a
   * model can pool all trials.
   */
  private static boolean beginsBayesian(SearchSpace<?, ?> space, SearchPlan plan, Goal goal) {
    return plan.population().isEmpty()
        && !space.gridSizes().isEmpty()
        && !space.hasAnOrder()
        && (space.otherChoiceCount() > 0 || goal.target() != null)
        && space.otherChoiceCount() <= BayesianStage.MOST_RIVALS;
  }

  private static Stage stage(int steps, long start, long end, long samplesAStep, SearchPlan plan) {
    long affordable = (end - start) / samplesAStep / plan.leastSample();
    return new Stage((int) Math.min(steps, Math.max(1, affordable)), end);
  }
}
