package fanfold.client.stats;

import fanfold.core.Moments;
import org.apache.commons.statistics.distribution.TDistribution;

/** A mean, and the ends of its 95% interval. */
public record Estimate(double mean, double low, double high) {
  private static final double Z = 1.959963984540054;

  // From here on, Student's t is the normal quantile to five digits.
  private static final long MANY = 100_000;

  /** For any measure, by Student's t. One value says nothing about the spread. */
  public static Estimate ofMean(Moments values) {
    long n = values.count();
    if (n < 2) {
      return around(values.mean(), values.mean(), Double.POSITIVE_INFINITY);
    }
    double t = n > MANY ? Z : TDistribution.of(n - 1.0).inverseCumulativeProbability(0.975);
    return around(values.mean(), values.mean(), t * Math.sqrt(values.variance() / n));
  }

  /** The chance of an event that happened so often. */
  public static Estimate ofChance(long times, long trials) {
    return ofShare(Moments.of(1, times).plus(Moments.of(0, trials - times)));
  }

  /**
   * For a measure from 0 to 1, by Wilson's score interval (1927), which stays honest when wins or
   * losses are rare. Values between the ends vary less, which counts as having more of them.
   */
  public static Estimate ofShare(Moments values) {
    double p = values.mean();
    double widest = p * (1 - p);
    // One made-up value at an end keeps a few ties from passing for certainty.
    double variance = (values.squares().doubleValue() + p) / (values.count() + 1) - p * p;
    double n = values.count() * (variance > 0 && variance < widest ? widest / variance : 1);
    double centre = (p + Z * Z / (2 * n)) / (1 + Z * Z / n);
    double reach = Z * Math.sqrt(widest / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);
    return new Estimate(p, Math.clamp(centre - reach, 0, p), Math.clamp(centre + reach, p, 1));
  }

  /**
   * For trial-by-trial differences of a measure from 0 to 1. Adding one difference of 1 and one of
   * -1 keeps it honest when the two rarely differ (Bonett and Price, 2012).
   */
  public static Estimate ofShareDifference(Moments differences) {
    Moments padded = differences.plus(Moments.of(1, 1)).plus(Moments.of(-1, 1));
    return around(
        differences.mean(), padded.mean(), Z * Math.sqrt(padded.variance() / padded.count()));
  }

  public boolean includes(double value) {
    return low <= value && value <= high;
  }

  /** Half the interval's width. */
  public double margin() {
    return (high - low) / 2;
  }

  private static Estimate around(double mean, double centre, double reach) {
    return new Estimate(mean, centre - reach, centre + reach);
  }
}
