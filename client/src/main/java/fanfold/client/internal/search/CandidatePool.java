package fanfold.client.internal.search;

import fanfold.client.internal.search.Posterior.Prediction;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Candidates that a {@link Posterior} has judged. The pool grows around its most promising ones.
 */
final class CandidatePool<T> {
  private static final int PARENTS = 2;
  private static final int ELITE = 20;
  private static final int STEPS_A_PARENT = 12;

  private final Map<T, Prediction<T>> predictions = new LinkedHashMap<>();
  private final Map<T, Boolean> validity = new HashMap<>();
  private final SearchSpace<?, T> space;
  private final Posterior<T> posterior;
  private final Predicate<T> allowed;
  private final RandomGenerator random;
  private final List<Integer> sizes;

  /** Whether a candidate is allowed may be slow to tell, so it is asked only of the best. */
  CandidatePool(
      SearchSpace<?, T> space,
      Posterior<T> posterior,
      Predicate<T> allowed,
      RandomGenerator random) {
    this.space = space;
    this.posterior = posterior;
    this.allowed = allowed;
    this.random = random;
    sizes = space.gridSizes();
  }

  void addAll(Collection<T> candidates) {
    candidates.forEach(this::add);
  }

  /** Adds random neighbours of the best candidates that match {@code among}, and repeats that. */
  void grow(double optimism, Predicate<T> among, int times) {
    for (int i = 0; i < times; i++) {
      List<T> elite = best(optimism, among).limit(ELITE).toList();
      for (T parent : elite.subList(0, Math.min(PARENTS, elite.size()))) {
        for (int step = 0; step < STEPS_A_PARENT; step++) {
          add(step % 2 == 0 ? space.near(parent, random) : along(parent, elite));
        }
      }
    }
  }

  /**
   * A step along the difference of two good candidates, which follows a narrow valley in any
   * direction (Storn and Price's differential evolution, 1997).
   */
  private T along(T parent, List<T> elite) {
    List<Integer> from = space.numbersOf(elite.get(random.nextInt(elite.size())));
    List<Integer> to = space.numbersOf(elite.get(random.nextInt(elite.size())));
    List<Integer> start = space.numbersOf(parent);
    double factor = random.nextGaussian();
    return space.withNumbers(
        parent,
        IntStream.range(0, start.size())
            .mapToObj(
                i ->
                    Math.clamp(
                        start.get(i) + Math.round(factor * (to.get(i) - from.get(i))),
                        0,
                        sizes.get(i) - 1))
            .toList());
  }

  private void add(T candidate) {
    predictions.computeIfAbsent(candidate, posterior::of);
  }

  /** The allowed ones of some candidates, the best first. */
  Stream<T> best(double optimism, Predicate<T> among) {
    return predictions.values().stream()
        .filter(each -> among.test(each.candidate()))
        .sorted(posterior.bestFirst(optimism))
        .map(Prediction::candidate)
        .filter(each -> validity.computeIfAbsent(each, allowed::test));
  }

  /** Takes the best out to be played, if any is left. After this, the pool cannot grow. */
  Optional<T> take(double optimism, Predicate<T> among) {
    Optional<T> best = best(optimism, among).findFirst();
    best.map(predictions::remove)
        .ifPresent(taken -> posterior.expectToPlay(taken, List.copyOf(predictions.values())));
    return best;
  }
}
