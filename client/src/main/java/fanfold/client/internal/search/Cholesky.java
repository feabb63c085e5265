package fanfold.client.internal.search;

import static fanfold.client.internal.search.Vectors.dot;

/** The lower triangle L of a positive definite matrix L L'. */
final class Cholesky {
  private final double[][] rows;

  /** Reads only the lower triangle of the matrix. */
  Cholesky(double[][] matrix) {
    rows = new double[matrix.length][];
    for (int i = 0; i < rows.length; i++) {
      double[] row = new double[i + 1];
      for (int j = 0; j < i; j++) {
        row[j] = (matrix[i][j] - dot(row, rows[j], 0, j)) / rows[j][j];
      }
      // Rounding may take a nearly singular matrix below 0.
      row[i] = Math.sqrt(Math.max(matrix[i][i] - dot(row, row, 0, i), 1e-14 * matrix[i][i]));
      rows[i] = row;
    }
  }

  /** One row of L times a vector. */
  double rowTimes(int row, double[] vector) {
    return dot(rows[row], vector, 0, row + 1);
  }

  /** The x for which L x is this vector. */
  double[] solve(double[] vector) {
    return solve(vector, 0);
  }

  /** The logarithm of the determinant of L L'. */
  double logDeterminant() {
    double sum = 0;
    for (int i = 0; i < rows.length; i++) {
      sum += 2 * StrictMath.log(rows[i][i]);
    }
    return sum;
  }

  /** The lower triangle of the inverse of L L'. */
  double[][] inverse() {
    int n = rows.length;
    double[][] columns = new double[n][];
    double[][] inverse = new double[n][];
    for (int i = 0; i < n; i++) {
      double[] unit = new double[n];
      unit[i] = 1;
      columns[i] = solve(unit, i);
      inverse[i] = new double[i + 1];
      for (int j = 0; j <= i; j++) {
        inverse[i][j] = dot(columns[i], columns[j], i, n);
      }
    }
    return inverse;
  }

  private double[] solve(double[] vector, int leadingZeros) {
    double[] x = new double[rows.length];
    for (int i = leadingZeros; i < rows.length; i++) {
      x[i] = (vector[i] - dot(rows[i], x, leadingZeros, i)) / rows[i][i];
    }
    return x;
  }
}
