package fanfold.client.stats;

import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.QuantileSketch;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;

/**
 * A figure of a number's distribution other than its mean. Its name is the number's, a dot, and one
 * of {@code sd}, {@code median}, {@code p99} for a quantile, and {@code top1} or {@code bottom5}
 * for the mean of that percentage of the values.
 *
 * @param share of the values that lie below the quantile, or in the tail
 */
public record Statistic(String number, Kind kind, double share) {
  private static final Pattern NAME =
      Pattern.compile("(?i)([^.]+)\\.(?:(sd)|median|(p|top|bottom)(\\d{1,2}(?:\\.\\d{1,6})?)%?)");
  private static final int EXACT_BINOMIAL_UP_TO = 1_000;
  private static final int LEAST_IN_A_TAIL = 4;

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

  /** The fewest trials on which it tells one candidate from another. */
  public long leastSample() {
    return (long) Math.ceil(LEAST_IN_A_TAIL / rarerShare());
  }

  /** Its value, with a 95% interval that includes the width of the sketch's bins. */
  Estimate estimate(Tally tally) {
    QuantileSketch sketch = sketchIn(tally);
    return switch (kind) {
      case DEVIATION -> deviation(tally.momentsOf(number), Shape.of(sketch, value -> value));
      case QUANTILE -> quantile(sketch);
      case TOP_MEAN -> tailMean(sketch, 1);
      case BOTTOM_MEAN -> tailMean(sketch, -1);
    };
  }

  /** Whether it rests on too few values for its interval to be trusted. */
  boolean isRough(Tally tally) {
    QuantileSketch sketch = sketchIn(tally);
    return switch (kind) {
      case DEVIATION -> tally.trials() < Shape.ENOUGH * Shape.of(sketch, value -> value).kurtosis();
      case QUANTILE -> !Double.isFinite(quantile(sketch).margin());
      case TOP_MEAN, BOTTOM_MEAN ->
          tally.trials() * share < Shape.ENOUGH
              || excess(sketch, kind == Kind.TOP_MEAN ? 1 : -1).restsOnFewValues();
    };
  }

  private double rarerShare() {
    return kind == Kind.QUANTILE ? Math.min(share, 1 - share) : share;
  }

  private QuantileSketch sketchIn(Tally tally) {
    return QuantileSketch.of(tally.countsOf(QuantileSketch.rowOf(number)));
  }

  /**
   * The logarithm of a variance is near normal, with a spread that follows the kurtosis (Bonett,
   * 2006).
   */
  private static Estimate deviation(Moments values, Shape shape) {
    long n = values.count();
    if (n < 2) {
      return new Estimate(0, 0, Double.POSITIVE_INFINITY);
    }
    double factor =
        StrictMath.exp(Estimate.Z / 2 * Math.sqrt((shape.kurtosis() - (n - 3.0) / n) / (n - 1)));
    double deviation = values.deviation();
    return new Estimate(deviation, deviation / factor, deviation * factor);
  }

  /** The interval runs between two order statistics, and holds for any distribution. */
  private Estimate quantile(QuantileSketch sketch) {
    long n = sketch.total();
    long low = valuesBelowQuantile(n, 0.025);
    long high = valuesBelowQuantile(n, 0.975) + 1;
    return new Estimate(
        valueAt(sketch, share),
        low < 1 ? Double.NEGATIVE_INFINITY : sketch.low(binOf(sketch, low)),
        high > n ? Double.POSITIVE_INFINITY : sketch.high(binOf(sketch, high)));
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
  private Estimate tailMean(QuantileSketch sketch, int side) {
    double edge = edge(sketch, side);
    Shape excess = excess(sketch, side);
    double binError = 0;
    for (int bin = 0; bin < sketch.bins(); bin++) {
      boolean inTail = side > 0 ? sketch.high(bin) >= edge : sketch.low(bin) <= edge;
      binError +=
          inTail
              ? (sketch.high(bin) - sketch.low(bin)) / 2 * sketch.count(bin) / excess.count()
              : 0;
    }
    double reach = Estimate.Z * Math.sqrt(excess.variance() / excess.count()) + binError;
    Estimate beyond =
        excess
            .allowingForSkew(
                new Estimate(excess.mean(), excess.mean() - reach, excess.mean() + reach))
            .times(1 / share);
    return new Estimate(edge + beyond.mean(), edge + beyond.low(), edge + beyond.high());
  }

  private double edge(QuantileSketch sketch, int side) {
    return valueAt(sketch, side > 0 ? 1 - share : share);
  }

  private Shape excess(QuantileSketch sketch, int side) {
    double edge = edge(sketch, side);
    return Shape.of(
        sketch, value -> side > 0 ? Math.max(0, value - edge) : Math.min(0, value - edge));
  }

  /** The least value with this share at or below it, if each bin's values are spread evenly. */
  private static double valueAt(QuantileSketch sketch, double share) {
    // The tolerance keeps a product such as 100 * 0.07 from rounding up to the next rank.
    long rank = Math.max(1, (long) Math.ceil(sketch.total() * share - 1e-7));
    int bin = binOf(sketch, rank);
    long inBin = rank - IntStream.range(0, bin).mapToLong(sketch::count).sum();
    return sketch.low(bin)
        + (sketch.high(bin) - sketch.low(bin)) * (inBin - 0.5) / sketch.count(bin);
  }

  /** Ranks count from 1. */
  private static int binOf(QuantileSketch sketch, long rank) {
    int bin = 0;
    for (long seen = sketch.count(0); seen < rank; seen += sketch.count(bin)) {
      bin++;
    }
    return bin;
  }
}
