package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.stats.Estimate;
import fanfold.core.Tally;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LongTailsTest {
  private static final Formula NORMAL = new Formula(draws -> -10 + 2 * draws.normal());

  @Test
  void aRareJackpotIsNotMissed() {
    assertThat(covered(Formula.SLOT_MACHINE, 0.05, 0.9)).isGreaterThanOrEqualTo(90);
  }

  @Test
  void aLognormalMeanIsCovered() {
    assertThat(covered(new Formula(draws -> StrictMath.exp(2 * draws.normal())), 0.1, Math.exp(2)))
        .isGreaterThanOrEqualTo(90);
  }

  @Test
  void aMeanThatRestsOnAFewValuesIsMarked() {
    assertThat(Formula.SLOT_MACHINE.study(1).run(50_000).getFirst().isRough("x")).isTrue();
    assertThat(Formula.SLOT_MACHINE.study(1).run(1_000_000).getFirst().isRough("x")).isFalse();
    assertThat(NORMAL.study(1).run(1_000).getFirst().isRough("x")).isFalse();
  }

  @Test
  void theFloorHoldsUnlessItIsLowered() {
    assertThat(
            NORMAL
                .study(1)
                .run(new Precision("x", 1, false, 1_000_000))
                .getFirst()
                .tally()
                .trials())
        .isEqualTo(100_000);
    assertThat(
            NORMAL
                .study(1)
                .run(new Precision("x", 1, false, 1_000_000, 500))
                .getFirst()
                .tally()
                .trials())
        .isEqualTo(500);
  }

  // For a standard normal, the 99% quantile is 2.3263, and the means of the top 1% and 5% are
  // 2.6652 and 2.0627.
  @ParameterizedTest
  @CsvSource({
    "x.p99, 2.3263",
    "x.median, 0",
    "x.p1, -2.3263",
    "x.top1, 2.6652",
    "x.bottom5, -2.0627",
    "x.sd, 6"
  })
  void aStatisticsIntervalCoversItsClosedForm(String statistic, double standard) {
    List<Estimate> estimates =
        IntStream.range(0, 400)
            .mapToObj(
                seed ->
                    NORMAL
                        .study(seed)
                        .reporting(statistic)
                        .run(NORMAL.directly(), 10_000)
                        .getFirst()
                        .estimate(statistic))
            .toList();
    assertThat(estimates.stream().filter(each -> each.includes(-10 + 2 * standard)).count())
        .isGreaterThanOrEqualTo(364);
    assertThat(estimates).allMatch(each -> each.margin() < 0.3);
  }

  @Test
  void statisticsDoNotDependOnTheBatchesOrChangeTheFingerprint() {
    Study study = NORMAL.study(1).reporting("X.P99.9");
    Result whole = study.run(NORMAL.directly(), 200_000).getFirst();
    assertThat(study.run(200_000)).containsExactly(whole);
    assertThat(whole.estimate("x.p99.9").mean()).isCloseTo(-10 + 2 * 3.0902, within(0.15));
    assertThat(Tally.fingerprint(List.of(whole.tally())))
        .isEqualTo(Tally.fingerprint(List.of(NORMAL.study(1).run(200_000).getFirst().tally())));
  }

  private static long covered(Formula model, double margin, double truth) {
    Precision precision = new Precision("x", margin, true, 100_000_000);
    return IntStream.range(0, 100)
        .parallel()
        .filter(
            seed ->
                model
                    .study(seed)
                    .run(model.directly(), precision)
                    .getFirst()
                    .estimate("x")
                    .includes(truth))
        .count();
  }
}
