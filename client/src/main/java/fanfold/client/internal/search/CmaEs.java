package fanfold.client.internal.search;

import static fanfold.client.internal.search.Vectors.squaredLength;

import fanfold.core.Draws;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The covariance matrix adaptation evolution strategy, with negative weights for the worse half
 * (Hansen, "The CMA Evolution Strategy: A Tutorial", 2016, whose symbols the comments give). It
 * samples through a Cholesky factor, which needs no eigenvectors.
 */
final class CmaEs {
  /** A standard normal vector z, the step y that it gives, and the point x that this leads to. */
  static final class Sample {
    final double[] z;
    final double[] y;
    final double[] x;

    Sample(int size) {
      z = new double[size];
      y = new double[size];
      x = new double[size];
    }
  }

  /** A faster rate would forget too much when noise upsets the ranks. */
  private static final double FASTEST_LEARNING = 0.3;

  private final int n;
  private final double[] leastSpread;
  private final double[] weights;
  private final double effectiveParents; // mu_eff
  private final double pathRate; // c_c
  private final double stepPathRate; // c_sigma
  private final double rankOneRate; // c_1
  private final double rankMuRate; // c_mu
  private final double[] mean;
  private final double[] path; // p_c
  private final double[] stepPath; // p_sigma
  private final double[][] covariance;
  private Cholesky factor;
  private double stepSize; // sigma

  /** No coordinate's spread falls below its least, which keeps whole numbers from freezing. */
  CmaEs(double[] start, double stepSize, int population, double[] leastSpread) {
    n = start.length;
    mean = start.clone();
    this.stepSize = stepSize;
    this.leastSpread = leastSpread;
    double[] raw =
        IntStream.rangeClosed(1, population)
            .mapToDouble(rank -> StrictMath.log((population + 1) / 2.0 / rank))
            .toArray();
    double mu = effectiveNumber(raw, 1);
    effectiveParents = mu;
    pathRate = (4 + mu / n) / (n + 4 + 2 * mu / n);
    stepPathRate = (mu + 2) / (n + mu + 5);
    rankOneRate = 2 / ((n + 1.3) * (n + 1.3) + mu);
    rankMuRate = Math.min(FASTEST_LEARNING, 2 * (mu - 1.75 + 1 / mu) / ((n + 2) * (n + 2) + mu));
    // The last limit keeps the covariance positive definite.
    double negative =
        Math.min(
            Math.min(1 + rankOneRate / rankMuRate, 1 + 2 * effectiveNumber(raw, -1) / (mu + 2)),
            (1 - rankOneRate - rankMuRate) / (n * rankMuRate));
    double above = sum(raw, 1);
    double below = sum(raw, -1);
    weights =
        Arrays.stream(raw).map(each -> each > 0 ? each / above : negative * each / below).toArray();
    path = new double[n];
    stepPath = new double[n];
    covariance = new double[n][n];

    IntStream.range(0, n).forEach(i -> covariance[i][i] = 1);
    factor = factorised();
  }

  static int usualPopulation(int size) {
    return 4 + (int) (3 * StrictMath.log(Math.max(1, size)));
  }

  double[] mean() {
    return mean.clone();
  }

  /** Whether every coordinate's spread is close to its least. */
  boolean hasConverged() {
    return IntStream.range(0, n)
        .allMatch(i -> stepSize * Math.sqrt(covariance[i][i]) < 2 * leastSpread[i]);
  }

  /** The widest spread of any coordinate. */
  double spread() {
    return stepSize
        * Math.sqrt(IntStream.range(0, n).mapToDouble(i -> covariance[i][i]).max().orElseThrow());
  }

  void widen(double factor) {
    stepSize *= factor;
  }

  Sample sample(Draws draws) {
    Sample sample = new Sample(n);
    for (int i = 0; i < n; i++) {
      sample.z[i] = draws.normal();
      sample.y[i] = factor.rowTimes(i, sample.z);
      sample.x[i] = mean[i] + stepSize * sample.y[i];
    }
    return sample;
  }

  /** Learns from a whole population. */
  void update(List<Sample> bestFirst) {
    for (int i = 0; i < n; i++) {
      double y = 0;
      double z = 0;
      for (int rank = 0; weights[rank] > 0; rank++) {
        y += weights[rank] * bestFirst.get(rank).y[i];
        z += weights[rank] * bestFirst.get(rank).z[i];
      }
      mean[i] += stepSize * y;
      path[i] = cumulated(path[i], y, pathRate);
      stepPath[i] = cumulated(stepPath[i], z, stepPathRate);
    }
    adaptCovariance(bestFirst);
    adaptStepSize();
    factor = factorised();
  }

  private double cumulated(double old, double step, double rate) {
    return (1 - rate) * old + Math.sqrt(rate * (2 - rate) * effectiveParents) * step;
  }

  private void adaptCovariance(List<Sample> bestFirst) {
    double kept = 1 - rankOneRate - rankMuRate * (sum(weights, 1) - sum(weights, -1));
    for (double[] row : covariance) {
      Arrays.setAll(row, j -> kept * row[j]);
    }
    addOuterProduct(path, rankOneRate);
    for (int rank = 0; rank < weights.length; rank++) {
      Sample sample = bestFirst.get(rank);
      addOuterProduct(
          sample.y,
          rankMuRate * weights[rank] * (weights[rank] > 0 ? 1 : n / squaredLength(sample.z)));
    }
  }

  /** The step grows when the mean has gone further than a random walk would. */
  private void adaptStepSize() {
    double randomWalk = Math.sqrt(n) * (1 - 1.0 / (4 * n) + 1.0 / (21 * n * n));
    double damping =
        1 + stepPathRate + 2 * Math.max(0, Math.sqrt((effectiveParents - 1) / (n + 1)) - 1);
    stepSize *=
        StrictMath.exp(
            Math.min(
                1, stepPathRate / damping * (Math.sqrt(squaredLength(stepPath)) / randomWalk - 1)));
    // Points outside the unit cube are mirrored back in, so a wider spread would gain nothing.
    stepSize /= Math.max(1, spread());
  }

  private void addOuterProduct(double[] vector, double weight) {
    for (int i = 0; i < n; i++) {
      for (int j = 0; j <= i; j++) {
        covariance[i][j] += weight * vector[i] * vector[j];
      }
    }
  }

  private Cholesky factorised() {
    for (int i = 0; i < n; i++) {
      double least = leastSpread[i] / stepSize;
      covariance[i][i] = Math.max(covariance[i][i], least * least);
    }
    return new Cholesky(covariance);
  }

  /** How many equal weights would average as well as those with this sign. */
  private static double effectiveNumber(double[] weights, int sign) {
    double sum = sum(weights, sign);
    return sum
        * sum
        / squaredLength(Arrays.stream(weights).filter(each -> sign * each > 0).toArray());
  }

  private static double sum(double[] weights, int sign) {
    double sum = 0;
    for (double weight : weights) {
      sum += Math.max(0, sign * weight);
    }
    return sum;
  }
}
