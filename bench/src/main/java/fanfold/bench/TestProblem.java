package fanfold.bench;

import fanfold.core.Choices;
import fanfold.core.Dimension;
import fanfold.core.Model;
import fanfold.core.Objective;
import fanfold.core.Parameter;
import fanfold.core.Range;
import fanfold.core.Ranking;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A standard problem for optimisers, as a model. Each trial adds noise that depends on the
 * candidate, so shared draws do not cancel it.
 *
 * @param size how many numbers or cities it has
 * @param instance chooses where the optimum or the cities lie
 */
record TestProblem(Kind kind, int size, long instance) implements Model {
  private static final double LIMIT = 5;
  private static final double TOUR_NOISE = 20;
  private static final List<String> CHOICES = List.of("0", "1", "2", "3");

  enum Kind {
    SPHERE,
    ROSENBROCK,
    RASTRIGIN,
    /** A bowl with a choice, on which the best first number depends. */
    MIXED,
    TOUR
  }

  @Override
  public String name() {
    return Parameter.wordFor(kind);
  }

  @Override
  public List<Parameter<?>> parameters() {
    return kind == Kind.TOUR
        ? List.of(Parameter.text("order", "The cities.", String.join(",", names())))
        : names().stream()
            .<Parameter<?>>map(name -> new Parameter<>(name, "A number.", "0", Double::valueOf))
            .toList();
  }

  @Override
  public Optional<Objective> objective(Settings settings) {
    List<Dimension> dimensions =
        kind == Kind.TOUR
            ? List.of(new Ranking("order", names(), List.of()))
            : names().stream()
                .<Dimension>map(
                    name ->
                        name.equals("x" + size)
                            ? new Choices(name, CHOICES)
                            : Range.of(
                                Parameter.real(name, "", 0, -LIMIT, LIMIT), -LIMIT, LIMIT, 0.01))
                .toList();
    return Optional.of(new Objective.Mixed("value", Objective.Aim.LOWEST, dimensions, List.of()));
  }

  @Override
  public Trial setUp(Settings settings, Sheet sheet) {
    List<String> values = parameters().stream().map(each -> settings.get(each).toString()).toList();
    double truth = valueOf(values);
    long salt = values.hashCode();
    Sheet.Total value = sheet.number("value");
    return draws ->
        value.add(truth + noise() * new SplittableRandom(draws.nextLong() + salt).nextGaussian());
  }

  double noise() {
    return kind == Kind.TOUR ? TOUR_NOISE : 1;
  }

  /** The optimum of a function, or the cities' coordinates in pairs. */
  double[] data() {
    SplittableRandom random = new SplittableRandom(instance);
    return kind == Kind.TOUR
        ? random.doubles(2L * size, 0, 100).toArray()
        : random
            .ints(kind == Kind.MIXED ? size + CHOICES.size() : size, -300, 300)
            .mapToDouble(steps -> steps / 100.0)
            .toArray();
  }

  /** How far a candidate is above the optimum: in its value, or in percent for a tour. */
  double excess(List<String> values) {
    return kind == Kind.TOUR ? 100 * (valueOf(values) / shortestTour() - 1) : valueOf(values);
  }

  private List<String> names() {
    return IntStream.range(0, kind == Kind.MIXED ? size + 1 : size)
        .mapToObj(i -> kind == Kind.TOUR ? Integer.toString(i) : "x" + i)
        .toList();
  }

  private double valueOf(List<String> values) {
    double[] data = data();
    if (kind == Kind.TOUR) {
      int[] cities =
          Stream.of(values.getFirst().split(",", -1)).mapToInt(Integer::parseInt).toArray();
      return IntStream.range(0, size)
          .mapToDouble(i -> distance(data, cities[i], cities[(i + 1) % size]))
          .sum();
    }
    if (kind == Kind.MIXED) {
      int choice = (int) Double.parseDouble(values.getLast());
      data[0] = data[size + choice];
      return (CHOICES.size() - 1 - choice + sumOfTerms(values, data)) / 2;
    }
    return sumOfTerms(values, data);
  }

  private double sumOfTerms(List<String> values, double[] data) {
    double[] x =
        IntStream.range(0, size)
            .mapToDouble(i -> Double.parseDouble(values.get(i)) - data[i])
            .toArray();
    return IntStream.range(0, size)
        .mapToDouble(
            i ->
                switch (kind) {
                  case RASTRIGIN -> x[i] * x[i] + 10 - 10 * StrictMath.cos(2 * Math.PI * x[i]);
                  case ROSENBROCK ->
                      i + 1 == size
                          ? 0
                          : 100 * StrictMath.pow(x[i + 1] - x[i] * (x[i] + 2), 2) + x[i] * x[i];
                  default -> x[i] * x[i];
                })
        .sum();
  }

  /**
   * By dynamic programming over the sets of cities (Held and Karp, 1962). The last city is the
   * start.
   */
  private double shortestTour() {
    double[] data = data();
    int others = size - 1;
    double[] apart =
        IntStream.range(0, size * size)
            .mapToDouble(pair -> distance(data, pair / size, pair % size))
            .toArray();
    double[] shortest = new double[others * (1 << others)];
    for (int visited = 1; visited < 1 << others; visited++) {
      for (int last = 0; last < others; last++) {
        int before = visited ^ (1 << last);
        double best = before == 0 ? apart[others * size + last] : Double.POSITIVE_INFINITY;
        for (int rest = before < visited ? before : 0; rest != 0; rest &= rest - 1) {
          int previous = Integer.numberOfTrailingZeros(rest);
          best =
              Math.min(best, shortest[before * others + previous] + apart[previous * size + last]);
        }
        shortest[visited * others + last] = best;
      }
    }
    return IntStream.range(0, others)
        .mapToDouble(
            last -> shortest[shortest.length - others + last] + apart[last * size + others])
        .min()
        .orElseThrow();
  }

  private static double distance(double[] cities, int from, int to) {
    return StrictMath.hypot(
        cities[2 * from] - cities[2 * to], cities[2 * from + 1] - cities[2 * to + 1]);
  }
}
