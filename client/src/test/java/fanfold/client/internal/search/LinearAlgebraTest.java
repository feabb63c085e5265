package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class LinearAlgebraTest {
  /** The matrix is L L' for L = [[2], [1, 3]], so its determinant is 36. */
  @Test
  void aCholeskyFactorSolvesAndInverts() {
    Cholesky factor = new Cholesky(new double[][] {{4}, {2, 10}});
    assertThat(factor.rowTimes(1, new double[] {1, 10})).isEqualTo(31);
    assertThat(factor.solve(new double[] {2, 31})).containsExactly(1, 10);
    assertThat(factor.logDeterminant()).isCloseTo(Math.log(36), within(1e-12));
    assertThat(factor.inverse()[0]).containsExactly(new double[] {10 / 36.0}, within(1e-12));
    assertThat(factor.inverse()[1])
        .containsExactly(new double[] {-2 / 36.0, 4 / 36.0}, within(1e-12));
  }

  /** For one centred feature, the weight is the prior plus Sxy / (Sxx + penalty). */
  @Test
  void aRidgeShrinksTheWeightTowardsItsPrior() {
    int[][] rows = {{0}, {0}, {}, {}};
    double[] targets = {15, 15, 5, 5};
    assertThat(RidgeRegression.fit(rows, targets, new double[] {0}, 1))
        .containsExactly(new double[] {5}, within(1e-9));
    assertThat(RidgeRegression.fit(rows, targets, new double[] {2}, 3))
        .containsExactly(new double[] {4}, within(1e-9));
  }
}
