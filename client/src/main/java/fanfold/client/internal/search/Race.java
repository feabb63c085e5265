package fanfold.client.internal.search;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.core.Tally;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Compares challengers with the leader, on paired differences. Each heat costs the same, and cuts
 * the field by the same factor, so that a few are left for the last. This is successive halving
 * (Karnin, Koren and Somekh, 2013) with a fixed number of heats.
 */
final class Race<T> {
  private static final int IN_LAST_HEAT = 4;

  /** With the race run to its end, a lead of this many margins is more likely real than not. */
  private static final double WORTH_TAKING = 0.25;

  private record Challenger<T>(T candidate, Tally tally) {}

  private final CandidateEvaluator<T> evaluator;
  private final Goal goal;

  Race(CandidateEvaluator<T> evaluator) {
    this.evaluator = evaluator;
    goal = evaluator.goal();
  }

  /**
   * The leader, unless a challenger proves better.
   *
   * @param trials the most that it plays. Each heat's share must give everyone a trial.
   */
  T winner(T leader, List<T> challengers, int heats, long trials) {
    if (challengers.isEmpty() || heats == 0) {
      return leader;
    }
    long end = evaluator.played() + trials;
    List<Challenger<T>> field =
        challengers.stream().map(candidate -> new Challenger<>(candidate, Tally.of(0))).toList();
    for (int heatsLeft = heats; heatsLeft > 0; heatsLeft--) {
      field = heat(leader, field, (end - evaluator.played()) / heatsLeft);
      field = field.stream().limit(survivors(field.size(), heatsLeft - 1)).toList();
    }
    Estimate lead = goal.difference(field.getFirst().tally());
    boolean better = goal.sign() * lead.mean() > WORTH_TAKING * lead.margin();
    return better ? field.getFirst().candidate() : leader;
  }

  private static long survivors(int field, int heatsLeft) {
    if (heatsLeft == 0) {
      return 1;
    }
    return Math.round(field * StrictMath.pow((double) IN_LAST_HEAT / field, 1.0 / heatsLeft));
  }

  /** The field with this heat's trials added, best first. */
  private List<Challenger<T>> heat(T leader, List<Challenger<T>> field, long trials) {
    List<T> candidates = field.stream().map(Challenger::candidate).toList();
    long sample =
        evaluator.plan().sampleFor(trials, CandidateEvaluator.samplesToCompare(field.size()));
    List<Tally> tallies = evaluator.compare("race", leader, candidates, sample, 0);
    return IntStream.range(0, field.size())
        .mapToObj(
            i -> {
              Tally total = field.get(i).tally().plus(tallies.get(i + 1));
              return new Scored<>(new Challenger<>(candidates.get(i), total), gain(total));
            })
        .sorted(Comparator.comparingDouble(each -> -each.fitness()))
        .map(Scored::candidate)
        .toList();
  }

  private double gain(Tally tally) {
    return goal.sign() * tally.momentsOf(Tally.difference(goal.measure())).mean();
  }
}
