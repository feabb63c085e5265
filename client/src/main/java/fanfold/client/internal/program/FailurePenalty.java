package fanfold.client.internal.program;

import static java.util.Objects.requireNonNullElse;

import fanfold.client.stats.Goal;
import fanfold.core.TrialRecord;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;

/**
 * What a failed trial counts as in a search: the worst value so far, made worse by the range of all
 * values so far. So a failure is worse than any other candidate's result on the same draws.
 */
final class FailurePenalty {
  private final Map<String, Goal> goals = new HashMap<>();
  private final Map<String, DoubleSummaryStatistics> seen = new HashMap<>();

  /** Without goals, there is no penalty. */
  FailurePenalty(List<Goal> judged) {
    judged.forEach(goal -> goals.putIfAbsent(ProgramMeasures.measureIn(goal.measure()), goal));
  }

  void learn(List<TrialRecord> log) {
    goals
        .keySet()
        .forEach(
            measure ->
                seen.computeIfAbsent(measure, _ -> new DoubleSummaryStatistics())
                    .combine(valuesOf(measure, log)));
  }

  /** The value for a candidate's failed trials, or empty if they are left out of this measure. */
  OptionalDouble valueFor(String measure, List<TrialRecord> log) {
    Goal goal = goals.get(measure);
    DoubleSummaryStatistics all = seen.get(measure);
    if (goal == null || all == null || all.getCount() == 0) {
      return OptionalDouble.empty();
    }
    Double target = goal.target();
    double low = Math.min(all.getMin(), requireNonNullElse(target, all.getMin()));
    double high = Math.max(all.getMax(), requireNonNullElse(target, all.getMax()));
    double spread = high > low ? high - low : Math.max(1, Math.abs(low));
    // A failure must not bring a mean closer to its target.
    boolean lowIsBad =
        target == null ? goal.sign() > 0 : valuesOf(measure, log).getAverage() < target;
    return OptionalDouble.of(lowIsBad ? low - spread : high + spread);
  }

  private static DoubleSummaryStatistics valuesOf(String measure, List<TrialRecord> log) {
    return log.stream()
        .flatMapToDouble(trial -> trial.valueOf(measure).stream())
        .summaryStatistics();
  }
}
