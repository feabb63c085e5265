package fanfold.client.internal.search;

import static fanfold.client.internal.search.Vectors.centred;
import static fanfold.client.internal.search.Vectors.dot;
import static fanfold.client.internal.search.Vectors.squaredLength;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A model of one figure over the whole space, fitted to all that was played (Rasmussen and
 * Williams, "Gaussian Processes for Machine Learning", 2006).
 *
 * <p>Only values near one centre matter: the best so far, a target or a bound. So it models
 * asinh((value - centre) / width), which keeps a few far values from hiding the near ones.
 */
final class GaussianProcess {
  /** Fitting the kernel is slow, and waits until the observations have grown by this factor. */
  private static final double GROWTH_TO_REFIT = 1.2;

  private static final double NO_WARP = Double.POSITIVE_INFINITY;
  private static final double PENALTY_FACTOR = 20;
  private static final int LEAST_BELOW_A_PENALTY = 3;

  /** The largest offset from the centre. It keeps squares finite. */
  private static final double LARGEST_OFFSET = 1e100;

  /** What the model believes of the true value at one point, on its own scale. */
  final class Belief {
    private final double[] point;
    private final double mean;
    private double[] explained;
    private double variance;

    private Belief(double[] point) {
      this.point = point;
      double[] covariances = new double[sites.size()];
      Arrays.setAll(covariances, i -> kernel.between(point, sites.get(i).point()));
      explained = factor.solve(covariances);
      mean = level + dot(explained, whitened);
      variance = kernel.between(point, point) - squaredLength(explained);
    }

    double mean() {
      return mean;
    }

    double deviation() {
      return scale * Math.sqrt(Math.max(0, variance));
    }

    /**
     * Narrows these beliefs by as much as playing this point will, so that the candidates of one
     * wait spread out (Desautels, Krause and Burdick, 2014).
     */
    void expectToLearn(List<Belief> beliefs) {
      double[] own = explained;
      double spread = Math.sqrt(Math.max(0, variance) + kernel.ownNoise());
      for (Belief other : beliefs) {
        double covariance = kernel.between(point, other.point) - dot(own, other.explained);
        other.explained = Arrays.copyOf(other.explained, own.length + 1);
        other.explained[own.length] = covariance / spread;
        other.variance -= covariance * covariance / (spread * spread);
      }
    }
  }

  private final List<Kernel.Site> sites = new ArrayList<>();
  private final List<Double> values = new ArrayList<>();
  private Kernel kernel;
  private Cholesky factor = new Cholesky(new double[0][]);
  private double[] whitened = {};
  private double level;
  private double scale = 1;
  private double width = NO_WARP;
  private int fitted;

  GaussianProcess(Kernel kernel) {
    this.kernel = kernel;
  }

  /** Adds an observation, unless its value is NaN. */
  void observe(Kernel.Site site, double value) {
    if (!Double.isNaN(value)) {
      sites.add(site);
      values.add(value);
    }
  }

  /** The values so far. */
  List<Double> values() {
    return values;
  }

  /** Learns from all observations, given how far each value lies above the centre. */
  void fit(DoubleUnaryOperator aboveCentre) {
    double[] offsets =
        withoutPenalties(values.stream().mapToDouble(aboveCentre::applyAsDouble).toArray());
    boolean flat = Arrays.stream(offsets).distinct().count() < 2;
    if (flat) {
      // All values are equal. Short length scales send the next candidates into the widest gaps.
      kernel = kernel.shortened(0.1);
    } else if (sites.size() >= GROWTH_TO_REFIT * fitted) {
      fitted = sites.size();
      refit(offsets);
    }
    factor = kernel.factorFor(sites);
    condition(offsets);
    if (!flat) {
      width = likeliestWidth(offsets);
      condition(offsets);
      scale = Math.sqrt(squaredLength(whitened) / whitened.length);
    }
  }

  Belief at(double[] point) {
    return new Belief(point);
  }

  /** The standard deviation of the true values over the whole space. */
  double scale() {
    return scale;
  }

  /** The standard deviation of a usual observation around its true value. */
  double noise() {
    return scale * Math.sqrt(kernel.wholeNoise());
  }

  /**
   * Clips values that lie far beyond all others, such as a penalty of 1e9, to twice the largest of
   * the others.
   */
  private static double[] withoutPenalties(double[] offsets) {
    double[] sizes =
        Arrays.stream(offsets).map(Math::abs).filter(size -> size > 0).sorted().toArray();
    double limit =
        IntStream.range(Math.max(LEAST_BELOW_A_PENALTY, sizes.length / 8), sizes.length)
            .filter(i -> sizes[i] > PENALTY_FACTOR * sizes[i - 1])
            .mapToDouble(i -> Math.min(2 * sizes[i - 1], LARGEST_OFFSET))
            .max()
            .orElse(LARGEST_OFFSET);
    return Arrays.stream(offsets).map(each -> Math.clamp(each, -limit, limit)).toArray();
  }

  /**
   * Fits the kernel. The asinh warp hides a quadratic trend, so the unwarped values are tried too.
   */
  private void refit(double[] offsets) {
    Kernel quadratic = kernel.mostlyQuadratic();
    if (quadratic.logPosterior(sites, centred(offsets))
        > kernel.logPosterior(sites, centred(warped(offsets, width))) + logSlope(offsets, width)) {
      kernel = quadratic;
      width = NO_WARP;
    }
    kernel = kernel.fittedTo(sites, centred(warped(offsets, width)));
  }

  private void condition(double[] offsets) {
    double[] warped = warped(offsets, width);
    level = Arrays.stream(warped).average().orElse(0);
    whitened = factor.solve(centred(warped));
  }

  /**
   * The width of the warp under which the values are likeliest. It is at least as wide as the
   * values at the quarter of the sites nearest to the centre, since warping their noise would shift
   * their means.
   */
  private double likeliestWidth(double[] offsets) {
    double[] away = sites.stream().mapToDouble(site -> Math.abs(at(site.point()).mean())).toArray();
    double widest = Arrays.stream(offsets).map(Math::abs).max().orElseThrow();
    double least =
        IntStream.range(0, away.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> away[i]))
            .limit(Math.ceilDiv(away.length, 4))
            .mapToDouble(i -> Math.abs(offsets[i]))
            .reduce(1e-6 * widest, Math::max);
    return Stream.concat(
            Stream.of(NO_WARP), Stream.iterate(3 * widest, each -> each >= least, each -> each / 3))
        .max(Comparator.comparingDouble(each -> logLikelihood(offsets, each)))
        .orElseThrow();
  }

  /** The log likelihood of the values under a warp of this width, apart from a constant. */
  private double logLikelihood(double[] offsets, double anyWidth) {
    double[] residuals = factor.solve(centred(warped(offsets, anyWidth)));
    return logSlope(offsets, anyWidth)
        - offsets.length * StrictMath.log(squaredLength(residuals)) / 2;
  }

  /**
   * The log Jacobian of the warp. Without it, a warp would gain likelihood just by squeezing the
   * values together.
   */
  private static double logSlope(double[] offsets, double width) {
    return Arrays.stream(offsets)
        .map(each -> each / width)
        .map(x -> -StrictMath.log1p(x * x) / 2)
        .sum();
  }

  private static double[] warped(double[] offsets, double width) {
    return Double.isInfinite(width)
        ? offsets
        : Arrays.stream(offsets).map(each -> width * asinh(each / width)).toArray();
  }

  private static double asinh(double x) {
    return Math.copySign(StrictMath.log(Math.abs(x) + StrictMath.hypot(x, 1)), x);
  }
}
