package fanfold.client.study;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.program.ProgramRounds;
import fanfold.client.internal.program.TrialTable;
import fanfold.client.internal.rounds.Batches;
import fanfold.client.internal.search.Attempt;
import fanfold.client.internal.search.SearchOutcome;
import fanfold.client.internal.search.StagedSearch;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Conditional;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Repeats;
import fanfold.client.stats.Requirement;
import fanfold.client.stats.Statistic;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Simulation;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.program.ProgramSimulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Turns a study's task into rounds, and their tallies into results.
 *
 * @param log takes each candidate that a search plays, and each trial of a program
 */
record StudyRunner(Catalog catalog, StudySpec spec, StudyListener listener, StudyLog log) {
  private static final String TRY_OUT = "try-out";

  StudyRunner(Catalog catalog, StudySpec spec, StudyListener listener) {
    this(catalog, spec, listener, new StudyLog());
  }

  Outcome perform(Task task, Rounds rounds) {
    return switch (task) {
      case Task.Fixed(long trials) ->
          new Outcome(run(trials, rounds), Optional.empty(), Optional.empty());
      case Task.Precise(Precision precision) -> reach(precision, rounds);
      case Task.Sequential(SequentialComparison comparison) -> decide(comparison, rounds);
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

  /** Plays one trial of a model's run on this thread. */
  List<Result> replay(long trial) {
    Round round = spec.round(canPair(), spec.phaseOr("run"), 1);
    Batch batch = Batches.of(round);
    if (!catalog.cutsBetweenTrials(batch)) {
      throw new BadInput(
          "only a Model can replay one trial. A program's result gives the command that repeats each");
    }
    int blockSize = catalog.blockSize(batch);
    return resultsOf(
        round, catalog.run(batch.withRange(trial / blockSize, (int) (trial % blockSize), 1)));
  }

  /** The rounds, or for a program those that sum up its logs. */
  Rounds summing(Rounds rounds) {
    return catalog
        .program(spec.simulation())
        .<Rounds>map(program -> programRounds(rounds, program, log.trials()))
        .orElse(rounds);
  }

  private ProgramRounds programRounds(Rounds rounds, ProgramSimulation program, TrialTable table) {
    return new ProgramRounds(
        rounds,
        program,
        spec.namedMeasures(program.parameters().stream().map(Parameter::name).toList()),
        listener,
        table);
  }

  private List<Result> run(long trials, Rounds rounds) {
    StudyRunner runner = reporting(spec.statistics());
    return runner.play(runner.summing(rounds), canPair(), spec.phaseOr("run"), trials);
  }

  private Outcome decide(SequentialComparison asked, Rounds session) {
    if (spec.candidates().size() != 2 || !canPair()) {
      throw new BadInput("a sequential comparison needs two candidates that play the same draws");
    }
    StudyRunner runner = judging(asked.measure());
    Result sample = runner.tryOut(spec.candidates());
    String measure = sample.measureLike(asked.measure()).name();
    if (sample.difference(measure).isEmpty()) {
      throw new BadInput(
          "a sequential comparison is of a mean's trial-by-trial differences, and "
              + measure
              + " has none");
    }
    SequentialComparison comparison =
        new SequentialComparison(measure, asked.mostTrials(), asked.leastTrials());
    Rounds rounds = runner.summing(session);
    Round whole = runner.spec.round(true, spec.phaseOr("compare"), asked.mostTrials());
    Batch batch = Batches.of(whole);
    List<Tally> soFar = new ArrayList<>();
    List<Result> results =
        comparison.decide(
            catalog.cutsBetweenTrials(batch) ? 1 : catalog.blockSize(batch),
            trials -> {
              Round round = whole.withTrials(trials);
              List<Tally> tallies =
                  soFar.isEmpty() ? rounds.play(round) : rounds.playOn(round, List.copyOf(soFar));
              soFar.clear();
              soFar.addAll(tallies);
              return runner.resultsOf(round, tallies, rounds);
            });
    return new Outcome(results, Optional.empty(), Optional.empty(), Optional.of(comparison));
  }

  /** A runner that reports this measure first. Its sketch then shows how skewed it is. */
  private StudyRunner judging(String measure) {
    return reporting(Stream.concat(Stream.of(measure), spec.statistics().stream()).toList());
  }

  private Outcome reach(Precision asked, Rounds session) {
    boolean paired = canPair();
    StudyRunner sketching = judging(asked.measure());
    Rounds rounds = sketching.summing(session);
    Measure measure =
        sketching.tryOut(spec.candidates().subList(0, 1)).measureLike(asked.measure());
    Precision precision =
        new Precision(
            measure.name(),
            asked.margin(),
            asked.relative(),
            asked.mostTrials(),
            asked.leastTrials());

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
    Result sample =
        new StudyRunner(catalog, spec.reporting(typed), listener)
            .tryOut(spec.candidates().subList(0, 1));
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
        listener,
        log);
  }

  private List<Result> play(Rounds rounds, boolean paired, String phase, long trials) {
    Round round = spec.round(paired, phase, trials);
    return resultsOf(round, rounds.play(round), rounds);
  }

  private List<Result> resultsOf(Round round, List<Tally> tallies, Rounds playedBy) {
    return playedBy instanceof ProgramRounds program
        ? resultsOf(round, tallies, _ -> program.measures(), program.repeats())
        : resultsOf(round, tallies);
  }

  private List<Result> resultsOf(Round round, List<Tally> tallies) {
    Simulation simulation = catalog.named(spec.simulation());
    List<Settings> settings = Batches.of(round).settings(simulation);
    return resultsOf(round, tallies, i -> simulation.measures(settings.get(i)), Repeats.NONE);
  }

  private List<Result> resultsOf(
      Round round, List<Tally> tallies, IntFunction<List<Measure>> declared, Repeats repeats) {
    return IntStream.range(0, tallies.size())
        .mapToObj(
            i ->
                Result.of(
                        spec.candidates().get(i),
                        declared.apply(i),
                        tallies.get(i),
                        round.phase(),
                        repeats)
                    .alsoReporting(spec.statistics()))
        .toList();
  }

  private SearchResult search(long trials, Rounds session) {
    SearchSetUp setUp = new SearchSetUp(catalog, spec);
    Result sample = tryOut(Collections.nCopies(2, setUp.example()));
    StagedSearch<?, ?> search = setUp.search(sample, trials);
    Rounds rounds = summing(session);
    if (rounds instanceof ProgramRounds program) {
      program.penalise(search.constraints().goalsBeside(search.goal()));
    }
    rounds.expect(new Forecast((double) trials, search.waits()));
    SearchOutcome found = search.run(rounds, progressOf(search.plan().phase(), search.goal()));
    List<Requirement> requirements = search.constraints().requirements();
    List<String> judged = search.constraints().measuresBeside(search.goal());

    Function<SearchOutcome.Measured, Result> asResult =
        each -> new Result(each.candidate(), sample.measures(), each.tally()).alsoReporting(judged);
    Result best = asResult.apply(found.winner());
    if (rounds instanceof ProgramRounds program) {
      program.noteFailures();
      Round like =
          Round.of(spec.simulation(), search.plan().parametersToMeasure(), spec.seed(), TRY_OUT, 1);
      best =
          Result.of(
                  best.candidate(),
                  program.measures(),
                  program.withoutPenalty(best.tally(), like),
                  "",
                  program.repeats())
              .alsoReporting(judged);
    }
    return new SearchResult(
        search.goal(),
        requirements,
        best,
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
        log.candidates().accept(attempt);
      }
    };
  }

  /**
   * Shows what the last of these candidates records. A program is taken to print what the study
   * names.
   */
  private Result tryOut(List<Map<String, String>> candidates) {
    StudyRunner few =
        new StudyRunner(
            catalog,
            StudySpec.of(spec.simulation(), spec.seed())
                .with(spec.parameters())
                .withCandidates(candidates),
            listener);
    Rounds unplayed = round -> catalog.tryOut(Batches.of(round));
    Rounds sample =
        catalog
            .program(spec.simulation())
            .<Rounds>map(program -> programRounds(unplayed, program, new TrialTable())::sampleOf)
            .orElse(unplayed);
    return few.play(sample, few.canPair(), TRY_OUT, 1).getLast();
  }

  /**
   * Sets the candidates up here, which finds bad settings before anything is spent.
   *
   * @return whether there are several, and the simulation can record their differences
   */
  private boolean canPair() {
    if (spec.candidates().size() > 1) {
      try {
        catalog.validate(Batches.of(spec.round(true, TRY_OUT, 1)));
        return true;
      } catch (BadInput _) {
        // A simulation may refuse to pair some candidates. Any other fault shows again below.
      }
    }
    catalog.validate(Batches.of(spec.round(false, TRY_OUT, 1)));
    return false;
  }
}
