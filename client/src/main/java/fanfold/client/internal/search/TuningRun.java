package fanfold.client.internal.search;

import static java.util.Objects.requireNonNull;

import fanfold.core.Draws;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One run of {@link CmaEs} over a candidate's numbers. Each range is scaled to run from 0 to 1, and
 * a point outside is mirrored back in.
 */
final class TuningRun<T> {
  /** How far ahead of a generation counts as far, in interquartile ranges of its fitness. */
  private static final double FAR = 3;

  /**
   * The least spread, as a share of the grid's step. About one sample in a hundred then lands on
   * another value of the grid.
   */
  private static final double LEAST_SPREAD = 0.2;

  private static final int TRIES_FOR_A_VALID_SAMPLE = 30;
  private static final int MOST_HALVINGS = 8;
  private static final int GENERATIONS_TO_SETTLE = 5;

  private final SearchSpace<?, T> space;
  private final T base;
  private final int population;
  private final List<Integer> sizes;
  private final CmaEs strategy;
  private final List<double[]> means = new ArrayList<>();
  private final Map<CmaEs.Sample, T> samples = new LinkedHashMap<>();
  private List<Scored<T>> ranked = List.of();
  private int settled;

  /** All but the numbers of the base stay as they are. The spread is a share of their ranges. */
  TuningRun(SearchSpace<?, T> space, T base, int population, double spread) {
    this.space = space;
    this.base = base;
    this.population = population;
    sizes = space.gridSizes();
    List<Integer> steps = space.numbersOf(base);
    double[] start =
        IntStream.range(0, sizes.size())
            .mapToDouble(i -> (steps.get(i) + 0.5) / sizes.get(i))
            .toArray();
    strategy =
        new CmaEs(
            start,
            spread,
            population,
            sizes.stream().mapToDouble(size -> LEAST_SPREAD / size).toArray());
    means.add(start);
  }

  /**
   * The next generation. Several of its samples may be the same candidate. Where too few are valid,
   * the steps are halved until they fit among the valid ones.
   */
  List<T> ask(Draws draws, Predicate<T> valid) {
    for (int halvings = 0;
        !sample(draws, halvings < MOST_HALVINGS ? valid : _ -> true);
        halvings++) {
      strategy.widen(0.5);
    }
    return List.copyOf(samples.values());
  }

  private boolean sample(Draws draws, Predicate<T> valid) {
    samples.clear();
    // It gives up as soon as it is clear that too few are valid.
    for (int tries = 0; samples.size() < population; tries++) {
      if (tries > TRIES_FOR_A_VALID_SAMPLE * (samples.size() + 3)) {
        return false;
      }
      CmaEs.Sample sample = strategy.sample(draws);
      T candidate = candidateAt(sample.x);
      if (valid.test(candidate)) {
        samples.put(sample, candidate);
      }
    }
    return true;
  }

  void tell(Map<T, Double> fitness) {
    ToDoubleFunction<T> fitnessOf = candidate -> requireNonNull(fitness.get(candidate));
    ranked =
        Scored.bestFirst(
            samples.values().stream()
                .map(each -> new Scored<>(each, fitnessOf.applyAsDouble(each)))
                .toList());
    // Equal scores, as when a rare event never happened, give no direction to move in.
    if (ranked.getFirst().fitness() > ranked.getLast().fitness()) {
      strategy.update(
          samples.entrySet().stream()
              .sorted(Comparator.comparingDouble(each -> -fitnessOf.applyAsDouble(each.getValue())))
              .map(Map.Entry::getKey)
              .toList());
    }
    means.add(strategy.mean());
    settled = strategy.hasConverged() ? settled + 1 : 0;
  }

  void widen(double factor) {
    strategy.widen(factor);
  }

  boolean isOver() {
    return settled >= GENERATIONS_TO_SETTLE;
  }

  /** The last generation, best first. */
  List<Scored<T>> ranked() {
    return ranked;
  }

  /** The fitness of the last generation's upper quartile, which luck moves less than its best. */
  double fitness() {
    return ranked.isEmpty() ? Double.NEGATIVE_INFINITY : ranked.get(ranked.size() / 4).fitness();
  }

  /** Whether a fitness is far beyond what its last generation reached. */
  boolean isFarBehind(double other) {
    return other - fitness() > FAR * (fitness() - ranked.get(3 * ranked.size() / 4).fitness());
  }

  double spread() {
    return strategy.spread();
  }

  /**
   * What the run has found, the likeliest first. Averaging its last means cancels much of the noise
   * in each (Polyak and Juditsky, 1992).
   */
  List<T> finalists() {
    Stream<T> centres = Stream.of(means.size() / 4, means.size() / 16, 1).map(this::averageOfLast);
    return Stream.concat(centres, ranked.stream().limit(1).map(Scored::candidate))
        .distinct()
        .toList();
  }

  private T averageOfLast(int generations) {
    List<double[]> last = means.subList(means.size() - Math.max(1, generations), means.size());
    double[] average = new double[sizes.size()];
    last.forEach(mean -> Arrays.setAll(average, i -> average[i] + mirrored(mean[i]) / last.size()));
    return candidateAt(average);
  }

  private T candidateAt(double[] point) {
    return space.withNumbers(
        base,
        IntStream.range(0, point.length)
            .mapToObj(i -> Math.min(sizes.get(i) - 1, (int) (mirrored(point[i]) * sizes.get(i))))
            .toList());
  }

  private static double mirrored(double x) {
    return Math.abs(x - 2 * Math.rint(x / 2));
  }
}
