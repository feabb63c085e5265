package fanfold.client.study;

import fanfold.client.stats.Estimate;
import fanfold.core.Tally;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Compares two candidates on the same draws, and stops as soon as it knows which has the higher
 * mean.
 *
 * <p>It looks at the differences after 30 trials, and again each time that they have grown by half.
 * Each look gets an equal share of the 5% risk (Bonferroni), so the intervals of all looks hold
 * together, and so does that of the look at which it stops.
 *
 * <p>Instances are immutable and thread-safe.
 *
 * @param mostTrials the trials of each candidate after which it stops undecided
 */
public record SequentialComparison(String measure, long mostTrials) {
  private static final long FIRST_LOOK = 30;
  private static final double GROWTH = 1.5;
  private static final double RISK_ON_EACH_SIDE = 0.025;

  /**
   * How the second candidate's mean differs from the first's, by an interval that allows for the
   * looks.
   */
  public Estimate difference(List<Result> results) {
    Result second = results.getLast();
    String name = second.measureLike(measure).name();
    return widened(
        second.difference(name).orElseThrow(),
        second.tally().momentsOf(Tally.difference(name)).count());
  }

  /**
   * An ordinary 95% interval on so many trials, made wide enough to hold wherever the test stops.
   */
  public Estimate widened(Estimate usual, long trials) {
    TDistribution t = TDistribution.of(Math.max(1, trials - 1.0));
    double factor =
        t.inverseSurvivalProbability(RISK_ON_EACH_SIDE / looks().size())
            / t.inverseSurvivalProbability(RISK_ON_EACH_SIDE);
    return new Estimate(
        usual.mean(),
        usual.mean() - factor * (usual.mean() - usual.low()),
        usual.mean() + factor * (usual.high() - usual.mean()),
        usual.rough());
  }

  /** Whether the interval of the {@link #difference} lies on one side of 0. */
  public boolean isDecidedBy(List<Result> results) {
    Estimate difference = difference(results);
    return difference.low() > 0 || difference.high() < 0;
  }

  /**
   * Runs the test.
   *
   * @param grain a look comes only after a multiple of so many trials
   * @param playUpTo gives the results of so many trials in all
   */
  List<Result> decide(int grain, LongFunction<List<Result>> playUpTo) {
    List<Result> results = List.of();
    for (long trials :
        looks().stream()
            .map(look -> Math.min(mostTrials, Math.ceilDiv(look, grain) * grain))
            .distinct()
            .toList()) {
      results = playUpTo.apply(trials);
      if (isDecidedBy(results)) {
        break;
      }
    }
    return results;
  }

  private List<Long> looks() {
    return Stream.concat(
            Stream.iterate(FIRST_LOOK, look -> look < mostTrials, look -> (long) (GROWTH * look)),
            Stream.of(mostTrials))
        .toList();
  }
}
