package fanfold.client.stats;

import fanfold.core.Moments;
import fanfold.core.Tally;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.statistics.distribution.BinomialDistribution;

/**
 * A figure of a number's distribution other than its mean. Its name is the number's, a dot, and one
 * of {@code sd}, {@code median}, {@code p99} for a quantile, and {@code top1} or {@code bottom5}
 * for the mean of that percentage of the values. The number may be {@link Conditional}.
 *
 * @param share of the values that lie below the quantile, or in the tail
 */
public record Statistic(String number, Kind kind, double share) {
  private static final Pattern NAME =
      Pattern.compile(
          "(?i)([^.]+(?:\\.conditional)?)\\.(?:(sd)|median|(p|top|bottom)(\\d{1,2}(?:\\.\\d{1,6})?)%?)");
  private static final int EXACT_BINOMIAL_UP_TO = 1_000;
  private static final int LEAST_IN_A_TAIL = 4;

  /** A standard deviation needs this many values for each unit of kurtosis. */
  private static final int VALUES_FOR_KURTOSIS = 45;

  /** Beyond this tail index, the values that were not seen hold too much of the variance. */
  private static final double HEAVY_TAIL = 0.35;

  /** How much further out than any value so far the next extreme one may lie. */
  private static final double FURTHER = 2.5;

  /** What is measured. */
  public enum Kind {
    DEVIATION,
    QUANTILE,
    TOP_MEAN,
    BOTTOM_MEAN
  }

  /** Empty unless the name is that of a statistic. */
  public static Optional<Statistic> named(String name) {
    Matcher parts = NAME.matcher(name);
    if (!parts.matches()) {
      return Optional.empty();
    }
    double share =
        parts.group(4) == null
            ? 0.5
            : new BigDecimal(parts.group(4)).movePointLeft(2).doubleValue();
    Kind kind =
        switch (Objects.requireNonNullElse(parts.group(3), "p").toLowerCase(Locale.ROOT)) {
          case "top" -> Kind.TOP_MEAN;
          case "bottom" -> Kind.BOTTOM_MEAN;
          default -> parts.group(2) == null ? Kind.QUANTILE : Kind.DEVIATION;
        };
    return Optional.of(new Statistic(parts.group(1), kind, share)).filter(_ -> share > 0);
  }

  /** The number that a name is a statistic of, or else the name itself. */
  public static String numberIn(String name) {
    return named(name).map(Statistic::number).orElse(name);
  }

  /** The fewest trials on which it tells one candidate from another. */
  public long leastSample() {
    return (long) Math.ceil(LEAST_IN_A_TAIL / rarerShare());
  }

  /** Its value, with a 95% interval that includes the width of the sketch's bins. */
  Estimate estimate(Tally tally) {
    Sample sample = Sample.of(tally, number);
    return sample
        .distribution()
        .map(
            values ->
                switch (kind) {
                  case DEVIATION -> deviation(sample.moments(), values);
                  case QUANTILE -> quantile(values);
                  case TOP_MEAN -> tailMean(values, 1);
                  case BOTTOM_MEAN -> tailMean(values, -1);
                })
        .orElse(Estimate.ofMean(Moments.NONE));
  }

  /**
   * A quantile keeps a bound if enough of the values do. This is by how much their log odds of that
   * exceed what is needed. Unlike the quantile, that changes smoothly at a repeated value, and its
   * noise does not grow with the values. It is empty if they never varied.
   *
   * @param side 1 if the bound is the least allowed, and -1 if it is the most
   */
  Optional<Double> logOddsInside(double bound, int side, Tally tally) {
    Sample sample = Sample.of(tally, number);
    double deviation = sample.moments().deviation();
    return sample
        .distribution()
        .filter(_ -> deviation > 0)
        .map(
            values -> {
              long inside =
                  values.bins().stream()
                      .filter(bin -> side * (bin.middle() - bound) >= 0)
                      .mapToLong(Distribution.Bin::count)
                      .sum();

              // Once all values lie on one side, only their distance from the bound still changes.
              double nearest =
                  Math.clamp(bound, values.bins().getFirst().low(), values.bins().getLast().high());
              return Sample.logOdds((double) inside, values.count())
                  + side * StrictMath.log(share / (1 - share))
                  + side * (nearest - bound) / deviation;
            });
  }

  private double rarerShare() {
    return kind == Kind.QUANTILE ? Math.min(share, 1 - share) : share;
  }

  /**
   * The logarithm of a variance is near normal, with a spread that follows the kurtosis (Bonett,
   * 2006). A sample that lacks an extreme value understates both, so the upper end allows for one.
   */
  private static Estimate deviation(Moments moments, Distribution values) {
    long n = moments.count();
    if (n < 2) {
      return new Estimate(0, 0, Double.POSITIVE_INFINITY, true);
    }
    double kurtosis = values.shape().kurtosis();
    double factor =
        StrictMath.exp(Estimate.Z / 2 * Math.sqrt((kurtosis - (n - 3.0) / n) / (n - 1)));
    double deviation = moments.deviation();
    double unseen = FURTHER * values.reachFrom(moments.mean()) / Math.sqrt((double) n);
    return new Estimate(
        deviation,
        deviation / factor,
        StrictMath.hypot(deviation * factor, unseen),
        deviation == 0
            || n < VALUES_FOR_KURTOSIS * kurtosis
            || values.tailIndexAround(moments.mean(), (long) Math.sqrt((double) n)) > HEAVY_TAIL);
  }

  /** The interval runs between two order statistics, and holds for any distribution. */
  private Estimate quantile(Distribution values) {
    long n = values.count();
    long low = valuesBelowQuantile(n, 0.025);
    long high = valuesBelowQuantile(n, 0.975) + 1;
    return new Estimate(
        values.quantile(share),
        low < 1 ? Double.NEGATIVE_INFINITY : values.binOf(low).low(),
        high > n ? Double.POSITIVE_INFINITY : values.binOf(high).high(),
        low < 1 || high > n);
  }

  private long valuesBelowQuantile(long n, double probability) {
    double variance = n * share * (1 - share);
    return variance < EXACT_BINOMIAL_UP_TO && n <= Integer.MAX_VALUE
        ? BinomialDistribution.of((int) n, share).inverseCumulativeProbability(probability)
        : Math.round(
            n * share + Math.copySign(Estimate.Z * Math.sqrt(variance), probability - 0.5));
  }

  /**
   * The tail's edge plus the mean excess over it, divided by its share (Rockafellar and Uryasev,
   * 2000).
   */
  private Estimate tailMean(Distribution values, int side) {
    double edge = values.quantile(side > 0 ? 1 - share : share);
    Distribution beyond =
        values.map(value -> side > 0 ? Math.max(0, value - edge) : Math.min(0, value - edge));
    Shape excess = beyond.shape();
    double binError = 0;
    for (Distribution.Bin bin : values.bins()) {
      boolean inTail = side > 0 ? bin.high() > edge : bin.low() < edge;
      binError += inTail ? (bin.high() - bin.low()) / 2 * bin.count() / excess.count() : 0;
    }
    double reach = Estimate.Z * Math.sqrt(excess.variance() / excess.count()) + binError;
    return excess
        .allowingForSkew(new Estimate(excess.mean(), excess.mean() - reach, excess.mean() + reach))
        .times(1 / share)
        .plus(Estimate.exactly(edge))
        .withRough(excess.count() * share < Shape.ENOUGH || beyond.restsOnFewValues());
  }
}
