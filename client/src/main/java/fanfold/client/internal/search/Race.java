package fanfold.client.internal.search;

import static java.util.Objects.requireNonNull;

import fanfold.client.internal.rounds.Halving;
import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.core.Tally;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Races challengers against the leader, on paired differences. Each heat costs the same, and {@link
 * Halving} leaves a few for the last.
 */
final class Race<T> {
  private static final int IN_LAST_HEAT = 4;

  /**
   * The lead, in margins of error, by which a challenger must finish ahead to replace the leader.
   * Such a lead is more likely real than not.
   */
  private static final double WORTH_TAKING = 0.25;

  /**
   * A winner must meet the requirements with this many margins to spare, which is one standard
   * error.
   */
  private static final double CAUTION = 0.5;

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
    Map<T, Tally> totals = new HashMap<>();
    List<T> finalists =
        Halving.race(
            challengers,
            IN_LAST_HEAT,
            heats - 1,
            (field, beforeLast) -> {
              heat(leader, field, (end - evaluator.played()) / (beforeLast + 1), totals);
              return mostPromising(field, totals).toList();
            });
    heat(leader, finalists, end - evaluator.played(), totals);
    T best = bestFirst(finalists, totals, CAUTION).getFirst();
    if (evaluator.hasRequirements()) {
      return bestFirst(List.of(leader, best), totals, CAUTION).getFirst();
    }
    Estimate lead = goal.gain(requireNonNull(totals.get(best)), requireNonNull(totals.get(leader)));
    return lead.mean() > WORTH_TAKING * lead.margin() ? best : leader;
  }

  /** Adds a heat's trials to the totals. */
  private void heat(T leader, List<T> field, long trials, Map<T, Tally> totals) {
    long sample =
        evaluator.plan().sampleFor(trials, CandidateEvaluator.samplesToCompare(field.size()));
    Iterator<Tally> tallies = evaluator.compare("race", leader, field, sample).iterator();
    totals.merge(leader, tallies.next(), Tally::plus);
    field.forEach(candidate -> totals.merge(candidate, tallies.next(), Tally::plus));
  }

  /**
   * The field, best first. It alternates between the ranking by estimated means and the cautious
   * one, because a candidate may seem to meet the requirements only by luck.
   */
  private Stream<T> mostPromising(List<T> field, Map<T, Tally> totals) {
    List<T> likely = bestFirst(field, totals, 0);
    List<T> sure = bestFirst(field, totals, CAUTION);
    return IntStream.range(0, field.size())
        .boxed()
        .flatMap(rank -> Stream.of(sure.get(rank), likely.get(rank)))
        .distinct();
  }

  private List<T> bestFirst(List<T> field, Map<T, Tally> totals, double caution) {
    return Scored.bestFirst(evaluator.fitnessOf(field, totals, caution)).stream()
        .map(Scored::candidate)
        .toList();
  }
}
