package fanfold.client.internal.search;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import fanfold.core.Tally;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * What a search's winner must satisfy.
 *
 * @param violation how far a candidate's parameter values are from being valid, or 0 if they are
 */
public record Constraints(
    ToDoubleFunction<Map<String, String>> violation, List<Requirement> requirements) {
  public static final Constraints NONE = new Constraints(_ -> 0, List.of());

  /** A winner this many margins inside a bound is confirmed about five times in six. */
  static final double ROOM_TO_CONFIRM = 1.5;

  /** The names of all that a search judges by: its goal first, and then what is bounded. */
  public List<String> measuresBeside(Goal goal) {
    return goalsBeside(goal).stream().map(Goal::measure).toList();
  }

  /** The goal and then each bounded measure, as goals whose signs say which way is better. */
  public List<Goal> goalsBeside(Goal goal) {
    return Stream.concat(
            Stream.of(goal), requirements.stream().flatMap(each -> each.goals().stream()))
        .toList();
  }

  /**
   * How far a tally falls short of the requirements, or 0. Each bound is tightened, so that the
   * winner's own trials are likely to confirm it.
   *
   * @param finalTrials how many trials will measure the winner
   * @param caution how many of the tally's own margins to count against it
   */
  double shortfall(Tally tally, long finalTrials, double caution) {
    double sum = 0;
    for (Requirement each : requirements) {
      Estimate level = each.level(tally);
      double margins = caution + ROOM_TO_CONFIRM * Math.sqrt((double) tally.trials() / finalTrials);
      double room = Double.isFinite(level.margin()) ? margins * level.margin() : 0;
      sum +=
          Math.max(0, room - each.goal().sign() * (level.mean() - each.bound()))
              / (each.bound() == 0 ? 1 : Math.abs(each.bound()));
    }
    return sum;
  }
}
