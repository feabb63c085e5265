package fanfold.client.internal.search;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Compares challengers with the leader, on paired differences. Each heat costs the same, and at
 * least half the field drops out after it (successive halving: Karnin, Koren and Somekh, 2013).
 */
final class Race<T> {
  /** A lead of this many margins is no luck, even in a large field. */
  private static final double DECISIVE = 2;

  /** With the race run to its end, a lead of this many margins is more likely real than not. */
  private static final double WORTH_TAKING = 0.5;

  private record Challenger<T>(T candidate, Tally tally) {}

  private final Goal goal;
  private final CandidateEvaluator<T> evaluator;

  Race(Goal goal, CandidateEvaluator<T> evaluator) {
    this.goal = goal;
    this.evaluator = evaluator;
  }

  /** The most heats that a race with so many challengers takes. */
  static int heatsFor(int challengers) {
    return Math.max(1, Integer.SIZE - Integer.numberOfLeadingZeros(challengers));
  }

  /** The leader, unless a challenger proves better. No heat plays more than the given trials. */
  T winner(T leader, List<T> challengers, long trialsEachHeat) {
    List<Challenger<T>> field =
        challengers.stream()
            .limit(Math.clamp(trialsEachHeat / 2 - 1, 0, Batch.MAX_CANDIDATES - 1))
            .map(candidate -> new Challenger<>(candidate, Tally.of(0)))
            .toList();
    while (!field.isEmpty()) {
      field = heat(leader, field, trialsEachHeat);
      Challenger<T> best = field.getFirst();
      if (gain(best) > margin(best) * (field.size() == 1 ? WORTH_TAKING : DECISIVE)) {
        return best.candidate();
      }
      field =
          field.stream()
              .limit(field.size() / 2)
              .filter(each -> gain(each) > -margin(each))
              .toList();
    }
    return leader;
  }

  private List<Challenger<T>> heat(T leader, List<Challenger<T>> field, long trials) {
    List<T> candidates = new ArrayList<>(List.of(leader));
    field.forEach(each -> candidates.add(each.candidate()));
    List<Tally> tallies =
        evaluator.play("race", candidates, true, evaluator.inBlocks(trials / candidates.size()));
    return IntStream.range(0, field.size())
        .mapToObj(i ->
            new Challenger<>(candidates.get(i + 1), field.get(i).tally().plus(tallies.get(i + 1))))
        .sorted(Comparator.comparingDouble(each -> -gain(each)))
        .toList();
  }

  private double gain(Challenger<T> challenger) {
    return goal.sign() * difference(challenger).mean();
  }

  private double margin(Challenger<T> challenger) {
    return difference(challenger).margin();
  }

  private Estimate difference(Challenger<T> challenger) {
    return goal.difference(challenger.tally());
  }
}
