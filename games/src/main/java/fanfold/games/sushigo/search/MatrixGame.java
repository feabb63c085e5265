package fanfold.games.sushigo.search;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;

/**
 * A zero-sum game of one simultaneous move, solved by the simplex method with Bland's rule. The row
 * player wants a high payoff.
 */
public final class MatrixGame {
  private static final double TINY = 1e-12;

  private final double[][] payoffs;
  private final double[] rowMix;
  private final int columns;
  private final double value;

  public MatrixGame(double[][] payoffs) {
    this.payoffs = payoffs;
    rowMix = new double[payoffs.length];
    columns = payoffs[0].length;
    int safestRow = 0;
    for (int row = 1; row < rowMix.length; row++) {
      safestRow = worstCase(row) > worstCase(safestRow) ? row : safestRow;
    }
    double floor = worstCase(safestRow);
    if (hasColumnThatHoldsTo(floor)) {
      rowMix[safestRow] = 1;
      value = floor;
    } else {
      value = mix();
    }
  }

  /** What the row player gets if both play best. */
  public double value() {
    return value;
  }

  /** How often the row player should play a row. */
  public double share(int row) {
    return rowMix[row];
  }

  /** What a row gets against the best reply to it. */
  public double worstCase(int row) {
    double worst = Double.POSITIVE_INFINITY;
    for (double payoff : payoffs[row]) {
      worst = Math.min(worst, payoff);
    }
    return worst;
  }

  /** The row that a uniform number from 0 to 1 draws from the best mixture. */
  public int rowAt(double fraction) {
    int drawn = 0;
    double below = 0;
    for (int row = 0; row < rowMix.length; below += rowMix[row++]) {
      drawn = rowMix[row] > 0 && below <= fraction ? row : drawn;
    }
    return drawn;
  }

  /**
   * Whether some column holds every row to at most this payoff. The game then has a saddle point,
   * and needs no mixing.
   */
  private boolean hasColumnThatHoldsTo(double floor) {
    for (int column = 0; column < columns; column++) {
      int row = 0;
      while (row < rowMix.length && payoffs[row][column] <= floor) {
        row++;
      }
      if (row == rowMix.length) {
        return true;
      }
    }
    return false;
  }

  /**
   * With the payoffs A scaled to lie from 1 to 2, it maximises the sum of y subject to {@code Ay <=
   * 1}.
   */
  private double mix() {
    int rows = rowMix.length;

    DoubleSummaryStatistics range =
        Arrays.stream(payoffs).flatMapToDouble(Arrays::stream).summaryStatistics();
    double spread = range.getMax() - range.getMin();
    int last = columns + rows;
    double[][] tableau = new double[rows + 1][last + 1];
    int[] basis = new int[rows];
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        tableau[row][column] = 1 + (payoffs[row][column] - range.getMin()) / spread;
      }
      basis[row] = columns + row;
      tableau[row][columns + row] = tableau[row][last] = 1;
    }
    double[] objective = tableau[rows];
    Arrays.fill(objective, 0, columns, -1);
    for (int entering = 0; entering < last; entering++) {
      int leaving = objective[entering] < -1e-10 ? leavingRow(tableau, basis, entering) : -1;
      if (leaving >= 0) {
        pivot(tableau, leaving, entering);
        basis[leaving] = entering;
        entering = -1;
      }
    }
    for (int row = 0; row < rows; row++) {
      rowMix[row] =
          objective[columns + row] > 1e-9 ? objective[columns + row] / objective[last] : 0;
    }
    return range.getMin() + spread * (1 / objective[last] - 1);
  }

  private static int leavingRow(double[][] tableau, int[] basis, int entering) {
    int leaving = -1;
    double least = Double.POSITIVE_INFINITY;
    for (int row = 0; row < basis.length; row++) {
      if (tableau[row][entering] > 1e-9) {
        double ratio = tableau[row][tableau[row].length - 1] / tableau[row][entering];
        if (ratio < least - TINY || (ratio <= least + TINY && basis[row] < basis[leaving])) {
          leaving = row;
          least = ratio;
        }
      }
    }
    return leaving;
  }

  private static void pivot(double[][] tableau, int pivotRow, int pivotColumn) {
    double[] pivot = tableau[pivotRow];
    double scale = pivot[pivotColumn];
    Arrays.setAll(pivot, column -> pivot[column] / scale);
    for (int row = 0; row < tableau.length; row++) {
      double factor = row == pivotRow ? 0 : tableau[row][pivotColumn];
      for (int column = 0; column < pivot.length; column++) {
        tableau[row][column] -= factor * pivot[column];
      }
    }
  }
}
