package fanfold.client.internal.search;

import static fanfold.client.internal.search.Vectors.dot;
import static fanfold.client.internal.search.Vectors.squaredLength;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;

/**
 * How alike a {@link GaussianProcess} expects its observations to be. The true values follow a
 * Matérn 5/2 kernel with a length for each coordinate, on top of a quadratic trend, which can lie
 * at any angle. Part of the noise is each observation's own, and part is common to those that
 * shared their draws. Variances are relative to that of the Matérn part.
 */
final class Kernel {
  /**
   * A point that was played.
   *
   * @param sample numbers its draws, which other observations may have shared
   * @param noise its variance, relative to that of other observations
   */
  @SuppressWarnings("ArrayRecordComponent") // Sites are never compared, and no point is changed.
  record Site(double[] point, int sample, double noise) {}

  /** The variance of a level that all true values share. */
  private static final double UNKNOWN_LEVEL = 1;

  private static final int FITTING_STEPS = 10;
  private static final double FIRST_LENGTH_STEP = 0.2;
  private static final double FIRST_NOISE_STEP = 0.6;

  // Beyond these limits, rounding would spoil the Cholesky factor.
  private static final double LEAST_LOG = -20;
  private static final double MOST_LOG = 12;
  private static final double JITTER = 1e-13;

  // Before any trial, the logarithm of each parameter is taken to be normal around its usual value.
  private static final double USUAL_LENGTH = 0.5;
  private static final double LENGTH_DOUBT = 1;
  private static final double USUAL_LOG_NOISE = -6;
  private static final double NOISE_DOUBT = 4;

  private final boolean[] unordered;
  private final int axes;

  /** The logarithms of each length, of the own noise, of the common noise and of the trend. */
  private final double[] logs;

  private final double[] weights;
  private final double ownNoise;
  private final double commonNoise;
  private final double trend;

  /** A kernel that has seen nothing. */
  Kernel(List<Boolean> unordered) {
    this(ArrayUtils.toPrimitive(unordered.toArray(Boolean[]::new)), usualLogs(unordered.size()));
  }

  private Kernel(boolean[] unordered, double[] logs) {
    this.unordered = unordered;
    this.logs = logs;
    axes = unordered.length;
    weights = Arrays.stream(logs, 0, axes).map(log -> StrictMath.exp(-2 * log)).toArray();
    ownNoise = StrictMath.exp(logs[axes]);
    commonNoise = StrictMath.exp(logs[axes + 1]);
    trend = StrictMath.exp(logs[axes + 2]);
  }

  /** The covariance of the true values at two points. */
  double between(double[] one, double[] other) {
    double distance = distance(one, other);
    return UNKNOWN_LEVEL
        + trend * quadratic(one, other)
        + (1 + distance + distance * distance / 3) * StrictMath.exp(-distance);
  }

  double ownNoise() {
    return ownNoise;
  }

  double wholeNoise() {
    return ownNoise + commonNoise;
  }

  /** The Cholesky factor of the covariance of the observations. */
  Cholesky factorFor(List<Site> sites) {
    double[][] covariance = new double[sites.size()][];
    for (int i = 0; i < covariance.length; i++) {
      Site site = sites.get(i);
      covariance[i] = new double[i + 1];
      for (int j = 0; j <= i; j++) {
        Site other = sites.get(j);
        covariance[i][j] = between(site.point, other.point) + commonNoise * sharedBy(site, other);
      }
      covariance[i][i] += ownNoise * site.noise + JITTER * trend * axes * axes;
    }
    return new Cholesky(covariance);
  }

  /**
   * A kernel under which these values are likelier. It follows the signs of the gradient, with a
   * step for each parameter (Riedmiller and Braun's Rprop, 1993).
   */
  Kernel fittedTo(List<Site> sites, double[] values) {
    // A narrow dip can pass for noise, which is a local optimum of the fit. So shorter lengths are
    // tried as starting points too.
    Kernel kernel =
        Stream.of(this, shortened(0.3), shortened(0.1), shortened(0.03))
            .map(each -> new Scored<>(each, each.logPosterior(sites, values)))
            .max(Comparator.comparingDouble(Scored::fitness))
            .orElseThrow()
            .candidate();
    double[] steps = new double[logs.length];
    double[] lastSlopes = new double[logs.length];
    Arrays.setAll(steps, j -> j < axes ? FIRST_LENGTH_STEP : FIRST_NOISE_STEP);
    for (int i = 0; i < FITTING_STEPS; i++) {
      double[] slopes = kernel.gradient(sites, values);
      double[] next = kernel.logs.clone();
      for (int j = 0; j < next.length; j++) {
        steps[j] *= slopes[j] * lastSlopes[j] < 0 ? 0.5 : 1.2;
        next[j] = Math.clamp(next[j] + Math.signum(slopes[j]) * steps[j], LEAST_LOG, MOST_LOG);
      }
      lastSlopes = slopes;
      kernel = new Kernel(unordered, next);
    }
    return kernel;
  }

  /** The usual kernel, with its lengths shortened by this factor. */
  Kernel shortened(double factor) {
    double[] shorter = usualLogs(axes);
    Arrays.setAll(shorter, k -> shorter[k] + (k < axes ? StrictMath.log(factor) : 0));
    return new Kernel(unordered, shorter);
  }

  /** The usual kernel, with a trend that explains nearly everything. */
  Kernel mostlyQuadratic() {
    double[] steeper = usualLogs(axes);
    steeper[axes + 2] = MOST_LOG;
    return new Kernel(unordered, steeper);
  }

  /** The log posterior of this kernel's parameters, apart from a constant. */
  double logPosterior(List<Site> sites, double[] values) {
    Cholesky factor = factorFor(sites);
    double[] whitened = factor.solve(values);
    double sum = factor.logDeterminant() + values.length * StrictMath.log(squaredLength(whitened));
    double[] usual = usualLogs(axes);
    for (int k = 0; k < logs.length; k++) {
      sum += (logs[k] - usual[k]) * (logs[k] - usual[k]) / priorVariance(k);
    }
    return -sum / 2;
  }

  private double priorVariance(int parameter) {
    return parameter < axes ? LENGTH_DOUBT * LENGTH_DOUBT : NOISE_DOUBT * NOISE_DOUBT;
  }

  /**
   * The gradient of the log posterior (Rasmussen and Williams, 2006, equation 5.9), at the
   * likeliest scale.
   */
  private double[] gradient(List<Site> sites, double[] values) {
    int n = values.length;
    double[][] inverse = factorFor(sites).inverse();
    double[] solved = new double[n];
    for (int i = 0; i < n; i++) {
      solved[i] += dot(inverse[i], values);
      for (int j = 0; j < i; j++) {
        solved[j] += inverse[i][j] * values[i];
      }
    }
    double variance = dot(solved, values) / n;
    double[] usual = usualLogs(axes);
    double[] slopes = new double[logs.length];
    Arrays.setAll(slopes, k -> (usual[k] - logs[k]) / priorVariance(k));
    for (int i = 0; i < n; i++) {
      Site site = sites.get(i);
      double own = (solved[i] * solved[i] / variance - inverse[i][i]) / 2;
      slopes[axes] += own * ownNoise * site.noise;
      slopes[axes + 1] += own * commonNoise * site.noise;
      slopes[axes + 2] += own * trend * quadratic(site.point, site.point);
      for (int j = 0; j < i; j++) {
        Site other = sites.get(j);
        double surprise = solved[i] * solved[j] / variance - inverse[i][j];
        double distance = distance(site.point, other.point);
        double decay = surprise * 5 / 3 * (1 + distance) * StrictMath.exp(-distance);
        for (int k = 0; k < axes; k++) {
          slopes[k] += decay * squaredGap(k, site.point, other.point);
        }
        slopes[axes + 1] += surprise * commonNoise * sharedBy(site, other);
        slopes[axes + 2] += surprise * trend * quadratic(site.point, other.point);
      }
    }
    return slopes;
  }

  /** The covariance of a quadratic function of the ordered coordinates. */
  private double quadratic(double[] one, double[] other) {
    double sum = 0.25;
    for (int k = 0; k < axes; k++) {
      sum += unordered[k] ? 0 : (one[k] - 0.5) * (other[k] - 0.5);
    }
    return sum * sum;
  }

  private double distance(double[] one, double[] other) {
    double sum = 0;
    for (int k = 0; k < axes; k++) {
      sum += squaredGap(k, one, other);
    }
    return Math.sqrt(5 * sum);
  }

  private double squaredGap(int axis, double[] one, double[] other) {
    double square = (one[axis] - other[axis]) * (one[axis] - other[axis]);
    return weights[axis] * (unordered[axis] && square > 0 ? 1 : square);
  }

  private static double sharedBy(Site one, Site other) {
    return one.sample == other.sample ? Math.sqrt(one.noise * other.noise) : 0;
  }

  /** Distances grow with the root of the number of coordinates, and so do the lengths. */
  private static double[] usualLogs(int axes) {
    return IntStream.range(0, axes + 3)
        .mapToDouble(
            k ->
                k < axes
                    ? StrictMath.log(USUAL_LENGTH * Math.sqrt(axes))
                    : k < axes + 2 ? USUAL_LOG_NOISE : 0)
        .toArray();
  }
}
