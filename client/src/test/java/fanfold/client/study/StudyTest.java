package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Model;
import fanfold.core.Moments;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudyTest {
  private static final Catalog CATALOG = new Catalog(List.of(new Claims()));

  /** A policy that has a claim with some risk, which then costs 100 on average. */
  private static final class Claims implements Model {
    static final Parameter<Double> RISK = Parameter.real("risk", "", 1, 0, 1);

    @Override
    public String name() {
      return "claims";
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of(RISK);
    }

    @Override
    public int blockSize(Settings settings) {
      return 4096;
    }

    @Override
    public Trial setUp(Settings settings, Sheet sheet) {
      double risk = settings.get(RISK);
      Sheet.Chance claimed = sheet.chance("claimed");
      Sheet.Total paid = sheet.number("paid");
      return draws -> {
        if (draws.chance(risk)) {
          claimed.record(true);
          paid.add(draws.exponential(100));
        }
      };
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1,     paid,    100,   0.04,  true",
    "0.02,  paid,    2,     0.25,  true",
    "0.3,   claimed, 0.3,   0.02,  false",
    "0.005, claimed, 0.005, 0.25,  true",
    "0.001, claimed, 0.001, 0.004, false"
  })
  void stoppingAtAPrecisionKeepsTheCoverage(
      double risk, String measure, double truth, double margin, boolean relative) {
    Precision precision = new Precision(measure, margin, relative, 10_000_000);
    int seeds = 400;
    int covered = 0;
    for (int seed = 0; seed < seeds; seed++) {
      List<Result> results = study(seed).with("risk", risk).run(CATALOG::run, precision);
      assertThat(precision.isMetBy(results)).isTrue();
      covered += results.getFirst().estimate(measure).includes(truth) ? 1 : 0;
    }
    assertThat(covered / (double) seeds).isBetween(0.925, 0.985);
  }

  @Test
  void theResultComesFromTheFinalRoundAloneAndTheBoundHolds() {
    for (long most : new long[] {1, 1_500, 5_001, 300_000}) {
      List<Batch> rounds = new ArrayList<>();
      Precision precision = new Precision("paid", 1e-6, false, most);
      List<Result> results =
          study(1)
              .run(
                  round -> {
                    rounds.add(round);
                    return CATALOG.run(round);
                  },
                  precision);
      assertThat(precision.isMetBy(results)).isFalse();
      assertThat(rounds.stream().mapToLong(Batch::trials).sum()).isEqualTo(most);
      assertThat(rounds).extracting(Batch::phase).doesNotHaveDuplicates();
      assertThat(results.getFirst().tally()).isEqualTo(CATALOG.run(rounds.getLast()).getFirst());
    }
  }

  @Test
  void aRareNumberIsNeverPassedOffAsCertain() {
    List<Result> results = study(1).vary("risk", 0, 0.001, 0.5, 0.5).run(CATALOG::run, 2_000);
    assertThat(results)
        .extracting(r -> r.isRough("paid"))
        .containsExactly(true, true, false, false);
    assertThat(results.get(1).isDifferenceRough("paid")).isTrue();
    assertThat(results.getFirst().isRough("claimed")).isFalse();
    assertThat(results.getFirst().estimate("claimed").high()).isGreaterThan(1 / 2_000.0);
  }

  @ParameterizedTest
  @CsvSource({"3, true", "9997, true", "500, false"})
  void anUndeclaredChanceIsRoughWhereItIsRare(long ones, boolean rough) {
    Moments values = Moments.of(1, ones).plus(Moments.of(0, 10_000 - ones));
    Tally tally = Tally.of(10_000).withMoments("x", values);
    assertThat(new Result(Map.of(), List.of(new Measure("x", false)), tally).isRough("x"))
        .isEqualTo(rough);
  }

  @Test
  void badSettingsAreRefusedBeforeAnyRound() {
    assertThatThrownBy(() -> study(1).vary("risk", 0.5, 2).run(_ -> List.of(), 10))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("risk must be a number from 0 to 1");
  }

  private static Study study(long seed) {
    return new Study(CATALOG, "claims", seed, Map.of(), List.of(Map.of()));
  }
}
