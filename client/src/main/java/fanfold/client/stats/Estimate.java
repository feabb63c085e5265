package fanfold.client.stats;

import fanfold.core.Moments;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/**
 * A mean or another statistic, and the ends of its 95% interval.
 *
 * @param rough whether the interval cannot be trusted, as when a few extreme values make up much of
 *     the figure
 */
public record Estimate(double mean, double low, double high, boolean rough) {
  /** How many standard errors a normal interval reaches either way. */
  public static final double Z = 1.959963984540054;

  /** A spread is poorly known from fewer values, or fewer events, than this. */
  public static final int ENOUGH_VALUES = 100;

  // From here on, Student's t is the normal quantile to five digits.
  private static final long MANY = 100_000;

  private static final double FEW_EVENTS = 3.5;

  /** An estimate whose interval can be trusted. */
  public Estimate(double mean, double low, double high) {
    this(mean, low, high, false);
  }

  /** A value that was counted rather than sampled. */
  public static Estimate exactly(double value) {
    return new Estimate(value, value, value);
  }

  /** For any measure, by Student's t. One value says nothing about the spread. */
  public static Estimate ofMean(Moments values) {
    long n = values.count();
    if (n < 2) {
      return new Estimate(values.mean(), Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, true);
    }
    double t = n > MANY ? Z : TDistribution.of(n - 1.0).inverseCumulativeProbability(0.975);
    return around(values.mean(), values.mean(), t * values.deviation() / Math.sqrt((double) n));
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
    // Adding one pseudo-observation at 0 or 1 keeps a few equal values from giving a variance of 0.
    double variance = (values.squares().doubleValue() + p) / (values.count() + 1) - p * p;
    double n = values.count() * (variance > 0 && variance < widest ? widest / variance : 1);
    return wilson(p, n);
  }

  private static Estimate wilson(double p, double n) {
    double widest = p * (1 - p);
    double centre = (p + Z * Z / (2 * n)) / (1 + Z * Z / n);
    double reach = Z * Math.sqrt(widest / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);
    double low = Math.min(centre - reach, leastBehindFew(p, n));
    double high = Math.max(centre + reach, 1 - leastBehindFew(1 - p, n));
    return new Estimate(p, Math.clamp(low, 0, p), Math.clamp(high, p, 1));
  }

  /**
   * For trial-by-trial differences of a measure from 0 to 1. Adding one difference of 1 and one of
   * -1 keeps it honest when the two rarely differ (Bonett and Price, 2012).
   */
  public static Estimate ofShareDifference(Moments differences) {
    Moments padded = differences.plus(Moments.of(1, 1)).plus(Moments.of(-1, 1));
    return around(
        differences.mean(),
        padded.mean(),
        Z * padded.deviation() / Math.sqrt((double) padded.count()));
  }

  /**
   * For the share of some chances that were taken, where each trial has several. The arguments are
   * of each trial's counts. Chances within a trial may go together, which counts as having fewer
   * (Korn and Graubard, 1998).
   */
  public static Estimate ofRate(Moments taken, Moments passed, Moments both) {
    double chances = both.sum().doubleValue();
    double rate = taken.sum().doubleValue() / chances;
    // The squares of taken - rate * both, summed over the trials.
    double residuals =
        (1 - rate) * taken.squares().doubleValue()
            + rate * passed.squares().doubleValue()
            - rate * (1 - rate) * both.squares().doubleValue();
    // If the rate never varies between trials, each trial counts as one observation.
    double independent =
        residuals > 1e-9 * chances
            ? Math.min(chances, rate * (1 - rate) * chances * chances / residuals)
            : chances * chances / both.squares().doubleValue();
    return wilson(rate, independent);
  }

  /** The same in other units. A negative factor turns the interval round. */
  public Estimate times(double factor) {
    return factor < 0
        ? new Estimate(mean * factor, high * factor, low * factor, rough)
        : new Estimate(mean * factor, low * factor, high * factor, rough);
  }

  /** The sum of two estimates. Its interval holds however they are correlated. */
  public Estimate plus(Estimate other) {
    return new Estimate(
        mean + other.mean, low + other.low, high + other.high, rough || other.rough);
  }

  /** The same, with or without the mark that says that its interval cannot be trusted. */
  public Estimate withRough(boolean mark) {
    return new Estimate(mean, low, high, mark);
  }

  /** The interval that holds for all of so many estimates at once, 95 times in 100 (Bonferroni). */
  public Estimate amongMany(int estimates) {
    double factor = NormalDistribution.of(0, 1).inverseSurvivalProbability(0.025 / estimates) / Z;
    return new Estimate(mean, mean - factor * (mean - low), mean + factor * (high - mean), rough);
  }

  public boolean includes(double value) {
    return low <= value && value <= high;
  }

  /** The distance to the end of the interval that is further away. */
  public double furthestFrom(double value) {
    return Math.max(value - low, high - value);
  }

  /** Half the interval's width. */
  public double margin() {
    return (high - low) / 2;
  }

  /** Shows the mark only where there is one. */
  @Override
  public String toString() {
    return "Estimate[mean=%s, low=%s, high=%s%s]"
        .formatted(mean, low, high, rough ? ", rough=true" : "");
  }

  /**
   * After a few events, Wilson's bound lies too near the share: it covers as little as 84%. The
   * Poisson bound takes its place there (Brown, Cai and DasGupta, 2001).
   */
  private static double leastBehindFew(double share, double trials) {
    double events = share * trials;
    return events > 0 && events < FEW_EVENTS && share < 0.5
        ? GammaDistribution.of(events, 1).inverseCumulativeProbability(0.05) / trials
        : share;
  }

  private static Estimate around(double mean, double centre, double reach) {
    return new Estimate(mean, centre - reach, centre + reach);
  }
}
