package fanfold.client.internal.search;

import java.util.Comparator;
import java.util.List;

/**
 * A candidate and its score in one round.
 *
 * @param fitness the mean of the goal's measure, with the sign that makes higher better
 */
record Scored<T>(T candidate, double fitness) {
  /** Equal scores keep their order. */
  static <T> List<Scored<T>> bestFirst(List<Scored<T>> scores) {
    return scores.stream().sorted(Comparator.comparingDouble(each -> -each.fitness())).toList();
  }
}
