package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Requirement;
import fanfold.core.Parameter;
import fanfold.core.Sheet;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** There are far more distinct values here than a sketch has bins. */
class RepeatedValuesTest {
  private static final Parameter<Double> LIMIT = Parameter.real("limit", "", 250, 0, 1000);

  @ParameterizedTest
  @ValueSource(doubles = {250, 249.99, 100 * Math.E})
  void aQuantileAtACapIsTheCap(double cap) {
    assertThat(estimate(new Formula(draws -> Math.min(cap, draws.exponential(100))), "x.p99"))
        .isEqualTo(Estimate.exactly(cap));
    assertThat(estimate(new Formula(draws -> -Math.min(cap, draws.exponential(100))), "x.p1"))
        .isEqualTo(Estimate.exactly(-cap));
    assertThat(estimate(new Formula(draws -> Math.min(cap, draws.exponential(100))), "x.top1"))
        .isEqualTo(Estimate.exactly(cap));
  }

  @Test
  void aCapIsFoundAmongCents() {
    Formula cents = new Formula(draws -> Math.min(250.37, draws.below(26_000) / 100.0));
    assertThat(estimate(cents, "x.p99")).isEqualTo(Estimate.exactly(250.37));
  }

  @ParameterizedTest
  @CsvSource({"0", "17.3", "-33.333333333333336"})
  void aMedianAtAValueBetweenOthersIsThatValue(double value) {
    Formula model = new Formula(draws -> value + (draws.chance(0.05) ? 0 : 10 * draws.normal()));
    assertThat(estimate(model, "x.median")).isEqualTo(Estimate.exactly(value));
  }

  @ParameterizedTest
  @ValueSource(longs = {50_000, 2_000_000})
  void aCapIsFoundAmongCentsBelowARareBonus(long trials) {
    Formula cents =
        new Formula(
            draws ->
                Math.min(250, Math.round(draws.exponential(10_000)) / 100.0)
                    + (draws.chance(0.002) ? 500 : 0));
    assertThat(cents.study(1).reporting("x.p99").run(trials).getFirst().estimate("x.p99"))
        .isEqualTo(Estimate.exactly(250));
  }

  @Test
  void aLossThatIsMostlyZeroHasAQuantileOfZero() {
    Formula model = new Formula(draws -> draws.chance(0.04) ? draws.exponential(1000) : 0);
    assertThat(estimate(model, "x.p95")).isEqualTo(Estimate.exactly(0));
  }

  @Test
  void anExtendedRunIsTheSameAsAWholeOne(@TempDir Path folder) {
    Formula model = new Formula(draws -> draws.chance(0.1) ? 1 : draws.exponential(2));
    Study study = model.study(1).reporting("x.median");
    study.keptIn(folder).run(8_000);
    assertThat(study.keptIn(folder).run(30_000)).isEqualTo(study.run(model.directly(), 30_000));
  }

  @Test
  void aSearchTakesTheLimitThatJustKeepsABound() {
    Inline policy =
        new Inline(
            List.of(LIMIT),
            (settings, sheet) -> {
              Sheet.Total payout = sheet.number("payout");
              return draws -> payout.add(Math.min(settings.get(LIMIT), draws.exponential(200)));
            });
    SearchResult found =
        Study.of(policy, 1)
            .within("limit", "200..300:10")
            .maximising("payout")
            .requiring("payout.p99 <= 250")
            .search(500_000);
    assertThat(found.best().candidate()).containsEntry("limit", "250");
    assertThat(found.verdict(found.best())).isEqualTo(Requirement.Verdict.MET);
  }

  private static Estimate estimate(Formula model, String figure) {
    return model.study(1).reporting(figure).run(200_000).getFirst().estimate(figure);
  }
}
