package fanfold.client.analysis.sushi;

import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Learns a cheat sheet against opponents that are too slow for evolution. Each entry gets a weight,
 * and every game teaches all weights at once. The exceptions that matter least are dropped a few at
 * a time, and the rest are learnt again.
 */
final class SheetLearner {
  private static final int FIRST_STEPS = 60;
  private static final int LATER_STEPS = 15;
  private static final double FIRST_STEP = 0.8;

  private final OrderStudies studies;
  private final Match match;
  private final Map<Entry, Integer> weights = new HashMap<>();
  private int lessons;

  SheetLearner(OrderStudies studies, Match match) {
    this.studies = studies;
    this.match = match;
  }

  static int waits(Rules rules) {
    return FIRST_STEPS + ExceptionPruner.steps(Order.of(rules.entries())) * (1 + LATER_STEPS);
  }

  /**
   * Plays no more games than the budget, half of them to learn and half to choose the exceptions.
   */
  Order learn(long budget) {
    Order all = Order.of(match.rules().entries());
    long gamesAStep = budget / 2 / (FIRST_STEPS + (long) ExceptionPruner.steps(all) * LATER_STEPS);
    studies.announce("learning the worth of every card and situation");
    Order learnt = learn(all, FIRST_STEPS, gamesAStep);
    studies.announce("choosing the situations that matter most");
    return ExceptionPruner.prune(
        learnt, studies, match, budget / 2, fewer -> learn(fewer, LATER_STEPS, gamesAStep));
  }

  private Order learn(Order order, int steps, long gamesAStep) {
    List<Entry> entries = order.entries();
    if (gamesAStep > 0) {
      int[] start = entries.stream().mapToInt(entry -> weights.getOrDefault(entry, 0)).toArray();
      int[] learnt =
          studies
              .learner(match, steps * gamesAStep)
              .improve("learn-" + ++lessons, entries, start, steps, gamesAStep, FIRST_STEP);
      IntStream.range(0, learnt.length).forEach(i -> weights.put(entries.get(i), learnt[i]));
    }
    return Order.of(
        entries.stream()
            .sorted(Comparator.comparingInt(entry -> -weights.getOrDefault(entry, 0)))
            .toList());
  }
}
