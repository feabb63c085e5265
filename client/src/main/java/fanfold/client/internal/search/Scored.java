package fanfold.client.internal.search;

import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import java.util.Comparator;
import java.util.List;

/**
 * A candidate and its score in one round.
 *
 * @param fitness the mean of the goal's measure, with the sign that makes higher better
 */
record Scored<T>(T candidate, double fitness) {
  /** How a step of a search went, given its scores with the best first. */
  static <T> Generation generation(
      int number, List<Scored<T>> ranked, int distinct, long sample, Goal goal) {
    return new Generation(
        number,
        distinct,
        sample,
        goal.sign() * ranked.getFirst().fitness(),
        goal.sign() * ranked.get(ranked.size() / 2).fitness());
  }

  /** Equal scores keep their order. */
  static <T> List<Scored<T>> bestFirst(List<Scored<T>> scores) {
    return scores.stream().sorted(Comparator.comparingDouble(each -> -each.fitness())).toList();
  }
}
