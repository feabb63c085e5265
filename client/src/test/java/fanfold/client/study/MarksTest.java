package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.stats.Estimate;
import fanfold.core.Draws;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An interval may be wrong, or marked, but seldom wrong and unmarked. */
class MarksTest {
  private static final Map<String, Formula> MODELS =
      Map.of(
          "normal", new Formula(Draws::normal),
          "exponential", new Formula(draws -> draws.exponential(1)),
          "lognormal 1", new Formula(draws -> StrictMath.exp(draws.normal())),
          "lognormal 2", new Formula(draws -> StrictMath.exp(2 * draws.normal())),
          "Pareto 2.5", new Formula(draws -> StrictMath.exp(draws.exponential(1 / 2.5))),
          "Pareto 1.5", new Formula(draws -> StrictMath.exp(draws.exponential(1 / 1.5))));

  // A lognormal's variance is (e^(s^2) - 1) e^(s^2). A Pareto's mean is a / (a - 1), and its
  // variance a / ((a - 1)^2 (a - 2)).
  @ParameterizedTest
  @CsvSource({
    "exponential, x.sd, 300, 1",
    "lognormal 1, x.sd, 1000, 2.1612",
    "lognormal 2, x.sd, 20000, 54.096",
    "Pareto 2.5, x.sd, 1000, 1.4907",
    "Pareto 2.5, x.sd, 20000, 1.4907",
    "Pareto 1.5, x, 20000, 3"
  })
  void anIntervalIsSeldomWrongAndUnmarked(String model, String figure, int trials, double truth) {
    assertThat(estimates(model, figure, trials))
        .filteredOn(each -> !each.rough() && !each.includes(truth))
        .hasSizeLessThanOrEqualTo(10);
  }

  @ParameterizedTest
  @CsvSource({
    "normal, x, 300",
    "normal, x.sd, 300",
    "normal, x.median, 300",
    "exponential, x, 300",
    "exponential, x.sd, 10000",
    "exponential, x.top10, 10000"
  })
  void easyCasesAreNotMarked(String model, String figure, int trials) {
    assertThat(estimates(model, figure, trials)).filteredOn(Estimate::rough).hasSizeLessThan(3);
  }

  @Test
  void aRunToAPrecisionAcceptsNoMarkedFigure() {
    Precision precision = new Precision("x.sd", 0.5, true, 500_000);
    List<Result> results = MODELS.get("Pareto 2.5").study(1).run(precision);
    assertThat(results.getFirst().estimate("x.sd").rough()).isTrue();
    assertThat(precision.isMetBy(results)).isFalse();
  }

  private static List<Estimate> estimates(String name, String figure, int trials) {
    Formula model = MODELS.get(name);
    return IntStream.range(0, 100)
        .mapToObj(seed -> model.study(seed).reporting(figure).run(model.directly(), trials))
        .map(results -> results.getFirst().estimate(figure))
        .toList();
  }
}
