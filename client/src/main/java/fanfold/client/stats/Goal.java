package fanfold.client.stats;

import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.QuantileSketch;
import java.util.Optional;

/**
 * The mean or {@link Statistic} that a search is to improve.
 *
 * @param sign 1 to maximise it, -1 to minimise it
 * @param share whether its values lie from 0 to 1
 */
public record Goal(String measure, int sign, boolean share) {
  public static Goal highestShare(String measure) {
    return new Goal(measure, 1, true);
  }

  /** Its value alone, which is quicker than {@link #level}. */
  public double value(Tally tally) {
    return isMean(tally) ? tally.momentsOf(measure).mean() : level(tally).mean();
  }

  /** Its value and interval. With a fine sketch, a mean's interval allows for skew. */
  public Estimate level(Tally tally) {
    if (!isMean(tally)) {
      return statistic().estimate(tally);
    }
    Moments values = tally.momentsOf(measure);
    Estimate symmetric = share ? Estimate.ofShare(values) : Estimate.ofMean(values);
    return sketchIn(tally)
        .filter(QuantileSketch::isFine)
        .map(sketch -> Shape.of(sketch, value -> value).allowingForSkew(symmetric))
        .orElse(symmetric);
  }

  /** Whether a few extreme values make up much of it, so that its interval cannot be trusted. */
  public boolean restsOnFewValues(Tally tally) {
    return isMean(tally)
        ? sketchIn(tally)
            .filter(sketch -> Shape.of(sketch, value -> value).restsOnFewValues())
            .isPresent()
        : statistic().isRough(tally);
  }

  /** How the mean differs from that of the first candidate of a paired round. */
  public Estimate difference(Tally tally) {
    Moments differences = tally.momentsOf(Tally.difference(measure));
    return share ? Estimate.ofShareDifference(differences) : Estimate.ofMean(differences);
  }

  /**
   * The same for a mean or a statistic. A statistic has no trial-by-trial differences, so its
   * interval is the wider one for independent samples.
   */
  public Estimate difference(Tally tally, Tally first) {
    if (isMean(tally)) {
      return difference(tally);
    }
    Estimate own = level(tally);
    Estimate other = level(first);
    double change = own.mean() - other.mean();
    return new Estimate(
        change,
        change - StrictMath.hypot(own.mean() - own.low(), other.high() - other.mean()),
        change + StrictMath.hypot(own.high() - own.mean(), other.mean() - other.low()));
  }

  private boolean isMean(Tally tally) {
    return tally.moments().containsKey(measure);
  }

  private Statistic statistic() {
    return Statistic.named(measure).orElseThrow();
  }

  private Optional<QuantileSketch> sketchIn(Tally tally) {
    return Optional.ofNullable(tally.counts().get(QuantileSketch.rowOf(measure)))
        .map(QuantileSketch::of);
  }
}
