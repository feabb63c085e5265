package fanfold.client.internal.search;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Requirement;
import fanfold.core.Tally;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * What a search's winner must satisfy.
 *
 * @param valid whether a candidate's parameter values can be played at all
 */
public record Constraints(Predicate<Map<String, String>> valid, List<Requirement> requirements) {
  public static final Constraints NONE = new Constraints(_ -> true, List.of());

  /** A winner this many margins inside a bound is confirmed about five times in six. */
  private static final double ROOM_TO_CONFIRM = 1.5;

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
      Estimate level = each.goal().level(tally);
      double margins = caution + ROOM_TO_CONFIRM * Math.sqrt((double) tally.trials() / finalTrials);
      double room = Double.isFinite(level.margin()) ? margins * level.margin() : 0;
      sum +=
          Math.max(0, room - each.goal().sign() * (level.mean() - each.bound()))
              / (each.bound() == 0 ? 1 : Math.abs(each.bound()));
    }
    return sum;
  }
}
