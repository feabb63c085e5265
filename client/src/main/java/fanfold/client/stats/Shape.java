package fanfold.client.stats;

import java.util.Arrays;

/** How skewed and how long-tailed some values are, as far as their sketch shows. */
record Shape(long count, double mean, double variance, double skewness, double kurtosis) {
  /**
   * Cochran's rule (1977): a mean is near normal once there are 25 values for each unit of squared
   * skewness.
   */
  static final int ENOUGH = 25;

  /** Of values that each occur so many times. */
  static Shape of(double[] values, long[] counts) {
    long count = Arrays.stream(counts).sum();
    double mean = 0;
    for (int bin = 0; bin < values.length; bin++) {
      mean += values[bin] * counts[bin] / count;
    }
    double second = 0;
    double third = 0;
    double fourth = 0;
    for (int bin = 0; bin < values.length; bin++) {
      double distance = values[bin] - mean;
      double square = distance * distance * counts[bin] / count;
      second += square;
      third += square * distance;
      fourth += square * distance * distance;
    }
    double kurtosis = fourth / (second * second);
    return values.length > 1 && Double.isFinite(kurtosis)
        ? new Shape(count, mean, second, third / (second * Math.sqrt(second)), kurtosis)
        : new Shape(count, mean, 0, 0, 1);
  }

  /** With k equal outliers among many values, the count over the squared skewness is k. */
  double outliers() {
    return count / (skewness * skewness);
  }

  /**
   * Lengthens a mean's interval on the side of the long tail, by the first term of the
   * Cornish-Fisher expansion of Student's t (Johnson, 1978).
   */
  Estimate allowingForSkew(Estimate symmetric) {
    double reach = (2 * Estimate.Z * Estimate.Z + 1) / 6 * skewness * Math.sqrt(variance) / count;
    return new Estimate(
        symmetric.mean(),
        symmetric.low() + Math.min(0, reach),
        symmetric.high() + Math.max(0, reach),
        symmetric.rough());
  }
}
