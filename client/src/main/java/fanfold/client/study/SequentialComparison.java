package fanfold.client.study;

import fanfold.client.stats.Estimate;
import fanfold.core.Moments;
import fanfold.core.Tally;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * Compares two candidates on the same draws, and stops as soon as it knows which has the higher
 * mean.
 *
 * <p>It looks at the differences after the least number of trials, and again each time that they
 * have grown by half. Each look gets an equal share of the 5% risk (Bonferroni), so the intervals
 * of all looks hold together, and so does that of the look at which it stops. A sample with too few
 * of some rare, large loss understates the spread as well. So each end of the interval allows for
 * one more difference as far out as the furthest so far.
 *
 * <p>Instances are immutable and thread-safe.
 *
 * @param mostTrials the trials of each candidate after which it stops undecided
 * @param leastTrials those before the first look. No test can allow for a loss that has never come
 *     up.
 */
public record SequentialComparison(String measure, long mostTrials, long leastTrials) {
  private static final double GROWTH = 1.5;
  private static final double RISK_ON_EACH_SIDE = 0.025;

  /** A comparison whose first look is after 100 trials. */
  public SequentialComparison(String measure, long mostTrials) {
    this(measure, mostTrials, Estimate.ENOUGH_VALUES);
  }

  /**
   * How the second candidate's mean differs from the first's, by an interval that allows for the
   * looks.
   */
  public Estimate difference(List<Result> results) {
    return difference(results.getLast(), results.getLast().measureLike(measure).name());
  }

  /** The same for any measure of the second candidate. */
  public Estimate difference(Result second, String name) {
    Estimate usual = second.difference(name).orElseThrow();
    Moments differences = second.tally().momentsOf(Tally.difference(name));
    // A share has no extreme trials, and its usual interval allows for one more win and one more
    // loss.
    OptionalDouble reach =
        second.largestDifferences(name).stream()
            .mapToDouble(each -> Math.abs(each.value() - usual.mean()))
            .max();
    if (reach.isEmpty() || differences.count() < 2) {
      return widened(usual, differences.count());
    }
    Estimate lower =
        Estimate.ofMean(differences.plus(Moments.of(usual.mean() - reach.getAsDouble(), 1)));
    Estimate higher =
        Estimate.ofMean(differences.plus(Moments.of(usual.mean() + reach.getAsDouble(), 1)));
    return new Estimate(
        usual.mean(),
        widened(lower, differences.count()).low(),
        widened(higher, differences.count()).high(),
        usual.rough());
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

  /**
   * Whether the interval of the {@link #difference} lies on one side of 0. It must also do so if
   * each trial in which only one program failed had gone the other way, by the largest difference
   * so far.
   */
  public boolean isDecidedBy(List<Result> results) {
    Estimate difference = difference(results);
    Result second = results.getLast();
    String name = second.measureLike(measure).name();
    long oneFailed =
        IntStream.range(0, second.trials().size())
            .filter(
                i -> second.trials().get(i).failed() != results.getFirst().trials().get(i).failed())
            .count();
    double largest =
        second.largestDifferences(name).stream()
            .mapToDouble(each -> Math.abs(each.value()))
            .max()
            .orElse(0);
    double room =
        largest * oneFailed / Math.max(1, second.tally().momentsOf(Tally.difference(name)).count());
    return difference.low() > room || difference.high() < -room;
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
            Stream.iterate(
                Math.max(2, leastTrials),
                look -> look < mostTrials,
                look -> (long) (GROWTH * look)),
            Stream.of(mostTrials))
        .toList();
  }
}
