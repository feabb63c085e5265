package fanfold.client.internal.search;

import static java.util.Objects.requireNonNull;

import fanfold.core.Ranking;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;

/**
 * Predicts an order's fitness as a sum over its pairs of items. A pair has a weight for which of
 * the two comes first, which suits priorities and schedules, and one for being neighbours, which
 * suits routes.
 */
final class OrderSurrogate implements Surrogate<List<String>> {
  /** A weight keeps its earlier value until about this many orders say otherwise. */
  private static final double PENALTY = 10;

  private static final int TRIES_AN_ITEM = 3;

  // These two bound the time and memory that very long orders take.
  private static final int MOST_TRIES = 150;
  private static final int MOST_PAIRS_TO_FIT = 4_000_000;

  private final Ranking ranking;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<int[]> givens;
  private final int size;
  private final double[] weights;

  /** A model that has learnt nothing yet. */
  OrderSurrogate(Ranking ranking) {
    this(ranking, new double[2 * ranking.items().size() * ranking.items().size()]);
  }

  private OrderSurrogate(Ranking ranking, double[] weights) {
    this.ranking = ranking;
    this.weights = weights;
    size = ranking.items().size();
    ranking.items().forEach(item -> numbers.put(item, numbers.size()));
    givens = ranking.givens().stream().map(this::numbered).toList();
  }

  @Override
  public OrderSurrogate fittedTo(List<Scored<List<String>>> scores) {
    List<Scored<List<String>>> used =
        scores.stream().limit(Math.max(2, 2 * MOST_PAIRS_TO_FIT / (size * size))).toList();
    int[][] rows =
        used.stream().map(each -> featuresOf(numbered(each.candidate()))).toArray(int[][]::new);
    double[] targets = used.stream().mapToDouble(Scored::fitness).toArray();
    return new OrderSurrogate(ranking, RidgeRegression.fit(rows, targets, weights, PENALTY));
  }

  @Override
  public double gain(List<String> from, List<String> to) {
    return gain(numbered(from), numbered(to));
  }

  @Override
  public List<String> improve(
      List<String> start, Predicate<List<String>> allowed, RandomGenerator random) {
    int[] order = numbered(start);
    for (int i = 0; i < Math.min(TRIES_AN_ITEM * size, MOST_TRIES); i++) {
      int[] moved = OrderMove.random(size, random).applyTo(order);
      if (gain(order, moved) > 0 && keepsGivens(moved) && allowed.test(named(moved))) {
        order = moved;
      }
    }
    return named(order);
  }

  private boolean keepsGivens(int[] order) {
    for (int[] group : givens) {
      int found = 0;
      for (int i = 0; i < size && found < group.length; i++) {
        found += order[i] == group[found] ? 1 : 0;
      }
      if (found < group.length) {
        return false;
      }
    }
    return true;
  }

  /** Only the stretch in which two orders differ can change the prediction. */
  private double gain(int[] from, int[] to) {
    int first = Arrays.mismatch(from, to);
    if (first < 0) {
      return 0;
    }
    int last = size - 1;
    while (from[last] == to[last]) {
      last--;
    }
    return weightOf(to, first, last) - weightOf(from, first, last);
  }

  /** The weights of the pairs within a stretch, and of its links to the items beside it. */
  private double weightOf(int[] order, int first, int last) {
    double sum = 0;
    for (int i = first; i < last; i++) {
      for (int j = i + 1; j <= last; j++) {
        sum += weights[precedence(order[i], order[j])];
      }
    }
    for (int i = Math.max(first, 1); i <= Math.min(last + 1, size - 1); i++) {
      sum += weights[adjacency(order[i - 1], order[i])];
    }
    return sum;
  }

  private int[] featuresOf(int[] order) {
    int[] features = new int[size * (size - 1) / 2 + size - 1];
    int count = 0;
    for (int i = 0; i < size - 1; i++) {
      features[count++] = adjacency(order[i], order[i + 1]);
      for (int j = i + 1; j < size; j++) {
        features[count++] = precedence(order[i], order[j]);
      }
    }
    return features;
  }

  private int precedence(int earlier, int later) {
    return earlier * size + later;
  }

  private int adjacency(int one, int other) {
    return size * size + Math.min(one, other) * size + Math.max(one, other);
  }

  private int[] numbered(List<String> order) {
    int[] numbered = new int[order.size()];
    Arrays.setAll(numbered, place -> requireNonNull(numbers.get(order.get(place))));
    return numbered;
  }

  private List<String> named(int[] order) {
    String[] named = new String[size];
    Arrays.setAll(named, place -> ranking.items().get(order[place]));
    return List.of(named);
  }
}
