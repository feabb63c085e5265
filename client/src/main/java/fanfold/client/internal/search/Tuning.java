package fanfold.client.internal.search;

import static java.util.Objects.requireNonNull;

import fanfold.client.stats.Generation;
import fanfold.core.Draws;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tunes a candidate's numbers with several {@link TuningRun}s side by side, one wait a generation.
 * A run that has converged makes way for a new one from a random start.
 *
 * <p>The sample follows the noise. A few candidates play a second time on other draws, and the
 * sample grows while their two scores disagree (Hansen, Niederberger, Guzzella and Koumoutsakos,
 * 2009). When it outgrows the budget, the worst run is dropped.
 */
final class Tuning<T> {
  private static final int MOST_RUNS = 4;
  private static final int LARGEST_POPULATION = 200;
  private static final int PLAYED_TWICE = 12;

  /** The correlation between two scores of the same candidates that the sample aims for. */
  private static final double RELIABILITY = 0.7;

  private static final double GROWTH = 1.25;

  /**
   * Below this correlation at the largest sample, noise hides the differences between candidates,
   * so the steps are lengthened.
   */
  private static final double LOST_IN_NOISE = 0.4;

  private static final double WIDENING = 1.2;

  /**
   * For how many generations in a row the best candidate must stay far ahead before a run starts
   * from it. In one small generation, that often happens by chance.
   */
  private static final int GENERATIONS_AHEAD = 4;

  private static final double NARROWING = 4;
  private static final double FIRST_SPREAD = 0.25;

  /**
   * No run is dropped in this first share of the generations, since early scores predict little.
   */
  private static final double EXPLORING = 0.3;

  private final SearchSpace<?, T> space;
  private final CandidateEvaluator<T> evaluator;
  private final Schedule.Stage stage;
  private final Draws draws;
  private final int population;
  private final List<TuningRun<T>> active = new ArrayList<>();
  private final List<TuningRun<T>> ended = new ArrayList<>();
  private double wantedSample = 1;
  private T incumbent;
  private int generationsAhead;

  /** The first run starts at the base, and the others from random numbers. */
  Tuning(
      SearchSpace<?, T> space,
      CandidateEvaluator<T> evaluator,
      Schedule.Stage stage,
      T base,
      Draws draws) {
    this.space = space;
    this.evaluator = evaluator;
    this.stage = stage;
    this.draws = draws;
    incumbent = base;
    long trials = (stage.end() - evaluator.played()) / stage.steps();
    long affordable = trials / evaluator.plan().leastSample();
    int usual = CmaEs.usualPopulation(space.gridSizes().size());
    population =
        evaluator
            .plan()
            .population()
            .orElse(
                (int)
                    Math.min(
                        trials - 1,
                        Math.clamp(
                            Math.min(evaluator.plan().widthFor(trials), affordable / 4),
                            usual,
                            LARGEST_POPULATION)));
    active.add(new TuningRun<>(space, base, population, FIRST_SPREAD));
    while (active.size() < Math.min(MOST_RUNS, affordable / population / 4)) {
      active.add(restart(base));
    }
  }

  /** The finalists of all runs, the likeliest first. */
  List<T> run(Consumer<Generation> listener) {
    for (int step = 0; step < stage.steps(); step++) {
      listener.accept(generation(step));
      for (int i = 0; i < active.size() && step < stage.steps() - 1; i++) {
        if (active.get(i).isOver()) {
          ended.add(active.set(i, restart(active.get(i).finalists().getFirst())));
        }
      }
    }
    Stream<T> ofRuns =
        Stream.concat(active.stream(), ended.stream())
            .sorted(highestFirst())
            .flatMap(run -> run.finalists().stream());
    return Stream.concat(ofRuns, Stream.of(incumbent)).distinct().toList();
  }

  private Generation generation(int step) {
    double progress = (step + 1.0) / stage.steps();
    long trials = (stage.end() - evaluator.played()) / (stage.steps() - step);
    if (active.size() > 1
        && progress > EXPLORING
        && wantedSample * population * active.size() > trials) {
      ended.add(active.removeLast());
    }
    List<List<T>> asked = active.stream().map(run -> run.ask(draws, evaluator::isValid)).toList();
    List<T> candidates =
        Stream.concat(Stream.of(incumbent), asked.stream().flatMap(List::stream))
            .distinct()
            .toList();
    boolean roomToChoose =
        trials / 2 >= (candidates.size() + PLAYED_TWICE) * evaluator.plan().leastSample();
    List<T> twice =
        asked.getFirst().stream().distinct().limit(roomToChoose ? PLAYED_TWICE : 0).toList();
    long most = evaluator.plan().sampleFor(trials, candidates.size() + twice.size());
    // Small samples can all miss a rare outcome and still agree, so the least sample rises too.
    double least =
        roomToChoose
            ? Math.max((double) evaluator.plan().leastSample(), most * progress * progress)
            : (double) most;
    long sample = Math.clamp(Math.round(Math.max(wantedSample, least)), 1, most);
    List<List<Scored<T>>> scores = evaluator.scoreApart("tune", List.of(candidates, twice), sample);
    Map<T, Double> fitness =
        scores.getFirst().stream().collect(Collectors.toMap(Scored::candidate, Scored::fitness));
    double reliability = reliability(scores.getLast(), fitness);
    if (sample == most && reliability < LOST_IN_NOISE) {
      active.getFirst().widen(WIDENING);
    }
    wantedSample =
        reliability >= RELIABILITY
            ? sample / GROWTH
            : Math.max((double) sample, wantedSample) * GROWTH;
    wantedSample = Math.min(wantedSample, GROWTH * most);
    active.forEach(run -> run.tell(fitness));
    active.sort(highestFirst());
    List<Scored<T>> ranked = active.getFirst().ranked();
    followIncumbent(scores.getFirst(), requireNonNull(fitness.get(incumbent)));
    return Scored.generation(step + 1, ranked, candidates.size(), sample, evaluator.goal());
  }

  /**
   * On a plateau, the few samples that fall into a dip cannot draw a run there. So if the last
   * generation's best plays again and stays far ahead of every run, a narrower run starts from it.
   */
  private void followIncumbent(List<Scored<T>> scores, double fitnessAgain) {
    boolean ahead = active.stream().allMatch(run -> run.isFarBehind(fitnessAgain));
    generationsAhead = ahead ? generationsAhead + 1 : 0;
    if (generationsAhead == GENERATIONS_AHEAD) {
      generationsAhead = 0;
      double narrowest = active.stream().mapToDouble(TuningRun::spread).min().orElseThrow();
      ended.add(active.removeLast());
      active.addFirst(new TuningRun<>(space, incumbent, population, narrowest / NARROWING));
    }
    incumbent = Scored.bestFirst(scores).getFirst().candidate();
  }

  /** Kendall's correlation of the two scores, with ties counted as no agreement. */
  private double reliability(List<Scored<T>> again, Map<T, Double> first) {
    double agreement = 0;
    for (Scored<T> one : again) {
      for (Scored<T> other : again) {
        agreement +=
            Math.signum(one.fitness() - other.fitness())
                * Math.signum(
                    requireNonNull(first.get(one.candidate()))
                        - requireNonNull(first.get(other.candidate())));
      }
    }
    return again.size() < 2 ? 1 : agreement / (again.size() * (again.size() - 1));
  }

  private TuningRun<T> restart(T base) {
    T any = space.withNumbers(base, space.gridSizes().stream().map(draws::below).toList());
    return new TuningRun<>(
        space,
        space.validInPlaceOf(any, base, evaluator::isValid, draws),
        population,
        FIRST_SPREAD);
  }

  private Comparator<TuningRun<T>> highestFirst() {
    return Comparator.comparingDouble(run -> -run.fitness());
  }
}
