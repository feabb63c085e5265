package fanfold.client.study;

import static java.util.Objects.requireNonNullElse;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.search.SearchOutcome;
import fanfold.client.internal.search.SearchPlan;
import fanfold.client.internal.search.SearchSpace;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Objective;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Tally;
import fanfold.core.internal.Catalog;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Turns a study's task into rounds, and their tallies into results. */
record StudyRunner(Catalog catalog, StudySpec spec, StudyListener listener) {
  private static final String TRY_OUT = "try-out";

  Outcome perform(Task task, Rounds rounds) {
    return switch (task) {
      case Task.Fixed(long trials) ->
          new Outcome(
              play(rounds, canPair(), spec.phaseOr("run"), trials),
              Optional.empty(),
              Optional.empty());
      case Task.Precise(Precision precision) ->
          new Outcome(reach(precision, rounds), Optional.empty(), Optional.of(precision));
      case Task.Search(long trials) -> {
        SearchResult found = search(trials, rounds);
        yield new Outcome(List.of(found.best()), Optional.of(found), Optional.empty());
      }
    };
  }

  Forecast forecastSearch(long trials) {
    SearchSpace<?, ?> space = SearchSpace.of(objective(), spec.parameters().keySet());
    return new Forecast((double) trials, StagedSearch.waits(space, plan(space, trials)));
  }

  List<Measure> measures() {
    return tryOut(spec.candidates().subList(0, 1)).measures();
  }

  /** The results of a round, each with the measures that it declares or records. */
  List<Result> results(Round round, List<Map<String, String>> candidates, List<Tally> tallies) {
    Simulation simulation = catalog.named(spec.simulation());
    List<Settings> settings = round.asBatch().settings(simulation);
    return IntStream.range(0, candidates.size())
        .mapToObj(
            i -> Result.of(candidates.get(i), simulation.measures(settings.get(i)), tallies.get(i)))
        .toList();
  }

  private List<Result> play(Rounds rounds, boolean paired, String phase, long trials) {
    Round round = spec.round(paired, phase, trials);
    return results(round, spec.candidates(), rounds.play(round));
  }

  private List<Result> reach(Precision precision, Rounds rounds) {
    boolean paired = canPair();
    Measure.named(precision.measure(), measures());
    return precision.reach(
        step -> {
          listener.sampling(step.pilot(), step.trials());
          rounds.expect(
              new Forecast((double) spec.candidates().size() * (step.before() + step.trials()), 1));
          return play(rounds, paired, spec.phaseOfStep(step.name()), step.trials());
        });
  }

  private SearchResult search(long trials, Rounds rounds) {
    if (spec.candidates().size() > 1 || !spec.candidates().getFirst().isEmpty()) {
      throw new BadInput("a search chooses its own candidates, so the study cannot vary any");
    }
    Objective objective = objective();
    SearchSpace<?, ?> space = SearchSpace.of(objective, spec.parameters().keySet());
    Result sample = tryOut(Collections.nCopies(2, space.example()));
    Goal goal = goal(objective, sample);
    SearchPlan plan = plan(space, trials);
    StagedSearch<?, ?> search = new StagedSearch<>(space, goal, plan);
    rounds.expect(new Forecast((double) trials, StagedSearch.waits(space, plan)));
    SearchOutcome found = search.run(rounds, progressOf(plan.phase(), goal));
    Function<SearchOutcome.Measured, Result> asResult =
        each -> new Result(each.candidate(), sample.measures(), each.tally());
    return new SearchResult(
        goal,
        asResult.apply(found.winner()),
        found.neighbours().stream().map(asResult).toList(),
        found.generations(),
        found.played());
  }

  private SearchPlan plan(SearchSpace<?, ?> space, long trials) {
    Round example =
        spec.withCandidates(List.of(space.example())).round(false, spec.phaseOr("search"), trials);
    Integer population = spec.search().population();
    return new SearchPlan(
        spec.simulation(),
        spec.parameters(),
        spec.seed(),
        example.phase(),
        catalog.blockSize(example.asBatch()),
        trials,
        population == null ? OptionalInt.empty() : OptionalInt.of(population));
  }

  private Objective objective() {
    Simulation simulation = catalog.named(spec.simulation());
    return Optional.ofNullable(spec.search().objective())
        .or(() -> simulation.objective(Settings.of(simulation, spec.parameters())))
        .orElseThrow(() -> new BadInput(simulation.name() + " declares no objective() to search"));
  }

  private Goal goal(Objective objective, Result sample) {
    SearchSettings asked = spec.search();
    Measure measure = sample.measureLike(requireNonNullElse(asked.measure(), objective.measure()));
    if (sample.difference(measure.name()).isEmpty()) {
      throw new BadInput(
          "a search needs the differences of %s between paired candidates, which a Model records"
              .formatted(measure.name()));
    }
    boolean highest = requireNonNullElse(asked.aim(), objective.aim()) == Objective.Aim.HIGHEST;
    return new Goal(measure.name(), highest ? 1 : -1, measure.share());
  }

  private StagedSearch.Listener progressOf(String phase, Goal goal) {
    return new StagedSearch.Listener() {
      private int races;

      @Override
      public void evolved(Generation generation) {
        listener.evolved(phase, goal, generation);
      }

      @Override
      public void raced(Map<String, String> leader) {
        listener.raced(phase, ++races, leader);
      }
    };
  }

  /** Plays one trial here, which shows what the last of these candidates records. */
  private Result tryOut(List<Map<String, String>> candidates) {
    StudyRunner few = new StudyRunner(catalog, spec.withCandidates(candidates), listener);
    return few.play(round -> catalog.run(round.asBatch()), few.canPair(), TRY_OUT, 1).getLast();
  }

  /**
   * Sets the candidates up here, which finds bad settings before anything is spent.
   *
   * @return whether there are several, and the simulation can record their differences
   */
  private boolean canPair() {
    if (spec.candidates().size() > 1) {
      try {
        catalog.validate(spec.round(true, TRY_OUT, 1).asBatch());
        return true;
      } catch (BadInput _) {
        // A simulation may refuse to pair some candidates. Any other fault shows again below.
      }
    }
    catalog.validate(spec.round(false, TRY_OUT, 1).asBatch());
    return false;
  }
}
