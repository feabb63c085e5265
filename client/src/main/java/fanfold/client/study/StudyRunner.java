package fanfold.client.study;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.search.Attempt;
import fanfold.client.internal.search.SearchOutcome;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Conditional;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import fanfold.client.stats.Statistic;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Tally;
import fanfold.core.internal.Catalog;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a study's task into rounds, and their tallies into results.
 *
 * @param log hears of each candidate that a search plays
 */
record StudyRunner(Catalog catalog, StudySpec spec, StudyListener listener, Consumer<Attempt> log) {
  private static final String TRY_OUT = "try-out";

  StudyRunner(Catalog catalog, StudySpec spec, StudyListener listener) {
    this(catalog, spec, listener, _ -> {});
  }

  Outcome perform(Task task, Rounds rounds) {
    return switch (task) {
      case Task.Fixed(long trials) ->
          new Outcome(run(trials, rounds), Optional.empty(), Optional.empty());
      case Task.Precise(Precision precision) -> reach(precision, rounds);
      case Task.Search(long trials) -> {
        SearchResult found = search(trials, rounds);
        yield new Outcome(List.of(found.best()), Optional.of(found), Optional.empty());
      }
    };
  }

  Forecast forecastSearch(long trials) {
    SearchSetUp setUp = new SearchSetUp(catalog, spec);
    return new Forecast(
        (double) trials,
        setUp.search(tryOut(Collections.nCopies(2, setUp.example())), trials).waits());
  }

  List<Measure> measures() {
    return tryOut(spec.candidates().subList(0, 1)).measures();
  }

  private List<Result> run(long trials, Rounds rounds) {
    return reporting(spec.statistics()).play(rounds, canPair(), spec.phaseOr("run"), trials);
  }

  private Outcome reach(Precision asked, Rounds rounds) {
    boolean paired = canPair();
    Measure measure = tryOut(spec.candidates().subList(0, 1)).measureLike(asked.measure());
    Precision precision =
        new Precision(
            measure.name(),
            asked.margin(),
            asked.relative(),
            asked.mostTrials(),
            asked.leastTrials());
    // The measure's sketch shows how skewed it is.
    StudyRunner sketching =
        reporting(Stream.concat(spec.statistics().stream(), Stream.of(measure.name())).toList());
    double candidates = spec.candidates().size();
    long floor = Math.min(precision.leastTrials(), precision.mostTrials());
    rounds.adviseIfSlow(
        candidates * floor,
        time ->
            ("A run to a precision plays at least %s, so as not to miss a rare value. That takes about %s."
                    + " If no rare value matters, lower this floor with --min-trials.")
                .formatted(Format.count(floor, "trial"), time));
    List<Result> results =
        precision.reach(
            step -> {
              listener.sampling(step.pilot(), step.trials());
              long least = step.before() + step.trials() + (step.pilot() ? floor : 0);
              rounds.expect(
                  new Forecast(
                      candidates * Math.min(least, precision.mostTrials()), step.pilot() ? 2 : 1));
              return sketching.play(rounds, paired, spec.phaseOfStep(step.name()), step.trials());
            });
    return new Outcome(results, Optional.empty(), Optional.of(precision));
  }

  /** A runner whose rounds record what these measures and statistics need. */
  private StudyRunner reporting(List<String> typed) {
    if (typed.isEmpty()) {
      return this;
    }
    Result sample = tryOut(spec.candidates().subList(0, 1));
    List<String> names = typed.stream().map(name -> sample.measureLike(name).name()).toList();
    Stream<String> numbers =
        names.stream()
            .map(Statistic::numberIn)
            .map(Conditional::measureOf)
            .filter(sample::isSketched);
    return new StudyRunner(
        catalog,
        new StudySpec(
                spec.simulation(),
                spec.seed(),
                spec.phase(),
                spec.parameters(),
                spec.candidates(),
                spec.search(),
                names)
            .sketching(numbers),
        listener);
  }

  private List<Result> play(Rounds rounds, boolean paired, String phase, long trials) {
    Round round = spec.round(paired, phase, trials);
    List<Tally> tallies = rounds.play(round);
    Simulation simulation = catalog.named(spec.simulation());
    List<Settings> settings = round.asBatch().settings(simulation);
    return IntStream.range(0, tallies.size())
        .mapToObj(
            i ->
                Result.of(
                        spec.candidates().get(i),
                        simulation.measures(settings.get(i)),
                        tallies.get(i))
                    .alsoReporting(spec.statistics()))
        .toList();
  }

  private SearchResult search(long trials, Rounds rounds) {
    SearchSetUp setUp = new SearchSetUp(catalog, spec);
    Result sample = tryOut(Collections.nCopies(2, setUp.example()));
    StagedSearch<?, ?> search = setUp.search(sample, trials);
    rounds.expect(new Forecast((double) trials, search.waits()));
    SearchOutcome found = search.run(rounds, progressOf(search.plan().phase(), search.goal()));
    List<Requirement> requirements = search.constraints().requirements();
    List<String> judged = search.constraints().measuresBeside(search.goal());

    Function<SearchOutcome.Measured, Result> asResult =
        each -> new Result(each.candidate(), sample.measures(), each.tally()).alsoReporting(judged);
    return new SearchResult(
        search.goal(),
        requirements,
        asResult.apply(found.winner()),
        found.neighbours().stream().map(asResult).toList(),
        found.generations(),
        found.played(),
        search.space().choices(),
        found.leftOut());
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

      @Override
      public void tried(Attempt attempt) {
        log.accept(attempt);
      }
    };
  }

  /** Shows what the last of these candidates records. */
  private Result tryOut(List<Map<String, String>> candidates) {
    StudyRunner few =
        new StudyRunner(
            catalog,
            StudySpec.of(spec.simulation(), spec.seed())
                .with(spec.parameters())
                .withCandidates(candidates),
            listener);
    return few.play(round -> catalog.tryOut(round.asBatch()), few.canPair(), TRY_OUT, 1).getLast();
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
