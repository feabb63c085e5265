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
import java.util.stream.Stream;

/**
 * Candidates that a {@link Posterior} has judged. The pool grows around its most promising ones.
 */
final class CandidatePool<T> {
  private static final int PARENTS = 2;
  private static final int STEPS_A_PARENT = 12;

  private final Map<T, Prediction<T>> predictions = new LinkedHashMap<>();
  private final Map<T, Boolean> validity = new HashMap<>();
  private final SearchSpace<?, T> space;
  private final Posterior<T> posterior;
  private final Predicate<T> allowed;
  private final RandomGenerator random;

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
  }

  void addAll(Collection<T> candidates) {
    candidates.forEach(each -> predictions.computeIfAbsent(each, posterior::of));
  }

  /** Adds random steps from the best of some candidates at this optimism, several times over. */
  void grow(double optimism, Predicate<T> among, int times) {
    for (int i = 0; i < times; i++) {
      for (T parent : best(optimism, among).limit(PARENTS).toList()) {
        addAll(Stream.generate(() -> space.near(parent, random)).limit(STEPS_A_PARENT).toList());
      }
    }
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
