package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.Draws;
import java.util.List;
import org.junit.jupiter.api.Test;

class GaussianProcessTest {
  private final GaussianProcess process = new GaussianProcess(new Kernel(List.of(false)));
  private final Draws draws = Draws.named("noise");

  // This matrix is L L' for the rows (2), (1, 3) of L. Its determinant is 36.
  @Test
  void theFactorSolvesAndInverts() {
    Cholesky factor = new Cholesky(new double[][] {{4}, {2, 10}});
    assertThat(factor.solve(new double[] {2, 7})).containsExactly(1, 2);
    assertThat(factor.logDeterminant()).isCloseTo(Math.log(36), within(1e-12));
    assertThat(factor.inverse()[0]).containsExactly(new double[] {10 / 36.0}, within(1e-12));
    assertThat(factor.inverse()[1])
        .containsExactly(new double[] {-2 / 36.0, 4 / 36.0}, within(1e-12));
  }

  @Test
  void itLearnsALineAndTheSizeOfItsNoise() {
    for (int i = 0; i < 200; i++) {
      process.observe(new Kernel.Site(new double[] {i / 200.0}, i, 1), i / 200.0 + draws.normal());
    }
    process.fit(value -> value);
    assertThat(process.noise()).isCloseTo(1, within(0.15));
    assertThat(process.at(new double[] {0.5}).mean()).isCloseTo(0.5, within(0.2));
    assertThat(process.at(new double[] {0.5}).deviation()).isBetween(1 / Math.sqrt(200), 0.2);
  }

  @Test
  void noiseThatDrawsShareDoesNotHideADifference() {
    for (int sample = 0; sample < 10; sample++) {
      double shared = 3 * draws.normal();
      for (int i = 0; i < 4; i++) {
        double x = draws.fraction();
        process.observe(new Kernel.Site(new double[] {x}, sample, 1), x + shared);
      }
    }
    process.fit(value -> value);
    assertThat(process.at(new double[] {0.8}).mean() - process.at(new double[] {0.2}).mean())
        .isCloseTo(0.6, within(0.03));
  }
}
