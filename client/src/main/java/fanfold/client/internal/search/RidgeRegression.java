package fanfold.client.internal.search;

import static fanfold.client.internal.search.Vectors.centred;
import static fanfold.client.internal.search.Vectors.dot;

/**
 * Least squares with a penalty on the weights (Hoerl and Kennard, 1970), for features that are 0 or
 * 1. It is solved by conjugate gradients (Hestenes and Stiefel, 1952), which needs no matrix.
 */
final class RidgeRegression {
  /** Enough for the main effects. Stopping early only adds to the penalty. */
  private static final int ITERATIONS = 20;

  private RidgeRegression() {}

  /**
   * Weights whose sum over each row is near its target, apart from one constant for all rows.
   *
   * @param rows for each observation, the indexes of the features that are 1
   * @param prior the penalty is on the squared distance from these weights
   */
  static double[] fit(int[][] rows, double[] targets, double[] prior, double penalty) {
    double[] weights = prior.clone();
    double[] errors = targets.clone();
    addScaled(errors, -1, sumByRow(rows, weights));
    double[] residual = sumByFeature(rows, centred(errors), weights.length);
    double[] direction = residual.clone();
    double size = dot(residual, residual);
    double negligible = size * 1e-12;
    for (int i = 0; i < ITERATIONS && size > negligible; i++) {
      double[] curved = sumByFeature(rows, centred(sumByRow(rows, direction)), weights.length);
      addScaled(curved, penalty, direction);
      double step = size / dot(direction, curved);
      addScaled(weights, step, direction);
      addScaled(residual, -step, curved);

      double nextSize = dot(residual, residual);
      double[] next = residual.clone();
      addScaled(next, nextSize / size, direction);
      direction = next;
      size = nextSize;
    }
    return weights;
  }

  private static double[] sumByRow(int[][] rows, double[] weights) {
    double[] sums = new double[rows.length];
    for (int row = 0; row < rows.length; row++) {
      double sum = 0;
      for (int feature : rows[row]) {
        sum += weights[feature];
      }
      sums[row] = sum;
    }
    return sums;
  }

  private static double[] sumByFeature(int[][] rows, double[] values, int features) {
    double[] sums = new double[features];
    for (int row = 0; row < rows.length; row++) {
      for (int feature : rows[row]) {
        sums[feature] += values[row];
      }
    }
    return sums;
  }

  private static void addScaled(double[] sum, double factor, double[] term) {
    for (int i = 0; i < sum.length; i++) {
      sum[i] += factor * term[i];
    }
  }
}
