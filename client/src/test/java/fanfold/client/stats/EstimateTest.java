package fanfold.client.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.Draws;
import fanfold.core.Moments;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateTest {
  private static final int SEEDS = 2_000;
  private final Draws draws = Draws.named("coverage");

  // The examples of Newcombe, "Two-sided confidence intervals for the single proportion", 1998.
  @ParameterizedTest
  @CsvSource({"81, 263, 0.2553, 0.3662", "0, 20, 0, 0.1611", "15, 148, 0.0624, 0.1605"})
  void aChanceHasWilsonsInterval(long times, long trials, double low, double high) {
    Estimate chance = Estimate.ofChance(times, trials);
    assertThat(chance.low()).isCloseTo(low, within(5e-5));
    assertThat(chance.high()).isCloseTo(high, within(5e-5));
  }

  @Test
  void oneEventHasThePoissonBound() {
    double bound = -Math.log(0.95) / 1000;
    assertThat(Estimate.ofChance(1, 1000).low()).isCloseTo(bound, within(1e-9));
    assertThat(Estimate.ofChance(999, 1000).high()).isCloseTo(1 - bound, within(1e-9));
  }

  @Test
  void aMeanHasStudentsInterval() {
    Moments values = Moments.of(1, 1).plus(Moments.of(2, 1)).plus(Moments.of(3, 1));
    assertThat(Estimate.ofMean(values).margin()).isCloseTo(4.3027 / Math.sqrt(3), within(1e-4));
    assertThat(Estimate.ofMean(Moments.of(1, 1)).margin()).isInfinite();
  }

  /** Counts are whole, so no method gives just 95% at every chance; none may fall far below. */
  @Test
  void chancesAreCoveredHoweverRare() {
    double total = 0;
    double[] expectedEvents = {0.01, 0.05, 0.1, 0.17, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5, 10, 30, 100};
    long trials = 1_000_000;
    for (double events : expectedEvents) {
      double chance = events / trials;
      double covered = coverage(chance, () -> Estimate.ofChance(times(chance, trials), trials));
      assertThat(covered).as("%s events expected", events).isGreaterThan(0.925);
      total += covered;
    }
    assertThat(total / expectedEvents.length).isBetween(0.945, 0.985);
  }

  @ParameterizedTest
  @CsvSource({"0.5, 100", "0.1, 400", "0.97, 300"})
  void commonChancesAreCovered(double chance, long trials) {
    assertThat(coverage(chance, () -> Estimate.ofChance(times(chance, trials), trials)))
        .isBetween(0.93, 0.97);
  }

  @ParameterizedTest
  @CsvSource({"0.0001, 0", "0.001, 0.0002", "0.003, 0", "0.05, 0.03"})
  void differencesAreCoveredHoweverRare(double ahead, double behind) {
    Supplier<Estimate> estimate =
        () -> {
          long up = times(ahead, 1000);
          long down = times(behind / (1 - ahead), 1000 - up);
          return Estimate.ofShareDifference(
              Moments.of(1, up).plus(Moments.of(-1, down)).plus(Moments.of(0, 1000 - up - down)));
        };
    assertThat(coverage(ahead - behind, estimate)).isGreaterThan(0.935);
  }

  @Test
  void meansAreCovered() {
    Supplier<Estimate> estimate =
        () ->
            Estimate.ofMean(
                Stream.generate(() -> Moments.of(Math.rint(1000 * draws.normal()), 1))
                    .limit(8)
                    .reduce(Moments.NONE, Moments::plus));
    assertThat(coverage(0, estimate)).isBetween(0.935, 0.965);
  }

  private static double coverage(double truth, Supplier<Estimate> estimate) {
    return Stream.generate(estimate).limit(SEEDS).filter(each -> each.includes(truth)).count()
        / (double) SEEDS;
  }

  /** A binomial draw, which skips from one event to the next. */
  private long times(double chance, long trials) {
    long times = -1;
    for (double at = 0; at <= trials; times++) {
      at += 1 + Math.floor(draws.exponential(1) / -StrictMath.log1p(-chance));
      at = chance == 0 ? Double.POSITIVE_INFINITY : at;
    }
    return times;
  }
}
