package fanfold.client.internal.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.Draws;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CmaEsTest {
  private static final int SIZE = 6;
  private static final int POPULATION = CmaEs.usualPopulation(SIZE);

  private final Draws draws = Draws.seeded(1);

  /** Hansen's tutorial gives 4 + floor(3 ln n). */
  @Test
  void theUsualPopulationIsTheTutorials() {
    assertThat(IntStream.of(1, 2, 10, 100).map(CmaEs::usualPopulation))
        .containsExactly(4, 6, 10, 17);
  }

  @Test
  void itFindsTheBottomOfABowlAndSaysSo() {
    CmaEs search = startingWithLeastSpread(1e-6);
    assertThat(search.hasConverged()).isFalse();
    minimise(search, 200, x -> Arrays.stream(x).map(each -> square(each - 0.3)).sum());
    assertThat(search.hasConverged()).isTrue();
    assertThat(search.mean()).containsExactly(filled(0.3), within(1e-5));
  }

  /** Without learning the covariance, a valley this narrow would take some 100,000 steps. */
  @Test
  void itFollowsANarrowValleyThatLiesAlongNoAxis() {
    CmaEs search = startingWithLeastSpread(1e-12);
    minimise(
        search,
        400,
        x ->
            square(x[0] - 0.3)
                + 1e6 * IntStream.range(1, SIZE).mapToDouble(i -> square(x[i] - x[i - 1])).sum());
    assertThat(search.mean()).containsExactly(filled(0.3), within(1e-4));
  }

  @Test
  void itsStepsGrowOnASlope() {
    CmaEs search = new CmaEs(filled(0), 1e-6, POPULATION, filled(1e-9));
    minimise(search, 40, x -> x[0]);
    assertThat(search.spread()).isGreaterThan(1e-3);
  }

  @Test
  void noSpreadFallsBelowItsLeast() {
    CmaEs search = startingWithLeastSpread(0.01);
    minimise(search, 200, x -> Arrays.stream(x).map(CmaEsTest::square).sum());
    double variance =
        Stream.generate(() -> search.sample(draws))
            .limit(2_000)
            .mapToDouble(each -> square(each.x[0] - search.mean()[0]))
            .average()
            .orElseThrow();
    assertThat(Math.sqrt(variance)).isBetween(0.009, 0.02);
  }

  private static CmaEs startingWithLeastSpread(double least) {
    return new CmaEs(filled(0.8), 0.2, POPULATION, filled(least));
  }

  private void minimise(CmaEs search, int generations, ToDoubleFunction<double[]> cost) {
    for (int generation = 0; generation < generations; generation++) {
      search.update(
          Stream.generate(() -> search.sample(draws))
              .limit(POPULATION)
              .sorted(Comparator.comparingDouble(each -> cost.applyAsDouble(each.x)))
              .toList());
    }
  }

  private static double[] filled(double value) {
    return IntStream.range(0, SIZE).mapToDouble(_ -> value).toArray();
  }

  private static double square(double x) {
    return x * x;
  }
}
