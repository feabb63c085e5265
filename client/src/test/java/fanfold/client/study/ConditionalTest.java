package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.internal.rounds.Batches;
import fanfold.client.stats.Estimate;
import fanfold.core.Measure;
import fanfold.core.Parameter;
import fanfold.core.Sheet;
import fanfold.core.internal.Catalog;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * A guard is dealt half the time and then wins 40%. A princess is dealt one time in ten and then
 * wins 70%. So the guard has the higher joint chance, 20% against 7%.
 */
class ConditionalTest {
  private static final Parameter<String> CARD = Parameter.text("card", "", "princess");
  private static final Inline GAME =
      new Inline(
          List.of(CARD),
          (settings, sheet) -> {
            String card = settings.get(CARD);
            double dealt = card.equals("guard") ? 0.5 : card.equals("princess") ? 0.1 : 0;
            Sheet.Chance held = sheet.chance("held");
            Sheet.Chance won = sheet.chance("won");
            Sheet.Total points = sheet.number("points");
            return draws -> {
              if (draws.chance(dealt)) {
                held.record(true);
                won.record(draws.chance(card.equals("guard") ? 0.4 : 0.7));
                points.add(3 + 2 * draws.normal());
              }
            };
          });

  @Test
  void bothFiguresAreThereUnderTheirOwnNames() {
    Result result = Study.of(GAME, 1).run(100_000).getFirst();
    assertThat(result.estimate("won").mean()).isCloseTo(0.07, within(0.003));
    assertThat(result.estimate("won.conditional").mean()).isCloseTo(0.7, within(0.015));
    assertThat(result.trialsOf("won.conditional"))
        .isEqualTo(result.tally().momentsOf("held").sum().longValueExact());
    assertThat(result.recordedInSomeTrials())
        .extracting(Measure::name)
        .containsExactly("won", "points");
  }

  @Test
  void theIntervalsCoverTheTruth() {
    Catalog catalog = new Catalog(List.of(GAME));
    List<Result> results =
        IntStream.range(0, 200)
            .mapToObj(seed -> Study.of(GAME, seed).reporting("Points.Conditional.p10"))
            .map(study -> study.run(Batches.onThisThread(catalog), 3_000).getFirst())
            .toList();
    assertThat(covering(results, "won.conditional", 0.7)).isBetween(182L, 198L);
    assertThat(covering(results, "points.conditional", 3)).isBetween(182L, 198L);
    assertThat(covering(results, "points.conditional.p10", 3 - 2 * 1.2816)).isBetween(182L, 199L);
  }

  @Test
  void aRateThatNoTrialRecordedIsUnknown() {
    assertThat(
            Study.of(GAME, 1).with("card", "none").run(100).getFirst().estimate("won.conditional"))
        .isEqualTo(new Estimate(Double.NaN, 0, 1, true));
  }

  @ParameterizedTest
  @ValueSource(longs = {3_000, 200_000})
  void aSearchRanksByTheFigureThatItIsGiven(long trials) {
    Study study = Study.of(GAME, 1).among("card", "none", "guard", "princess");
    assertThat(study.maximising("won").search(trials).best().candidate())
        .containsEntry("card", "guard");
    assertThat(study.maximising("won.conditional").search(trials).best().candidate())
        .containsEntry("card", "princess");
  }

  @Test
  void aRunToAPrecisionCountsOnlyTheTrialsThatRecordedIt() {
    Precision precision = new Precision("won.conditional", 0.005, false, 10_000_000);
    Result result = Study.of(GAME, 1).run(precision).getFirst();
    assertThat(result.estimate("won.conditional").margin()).isBetween(0.003, 0.005);
  }

  private static long covering(List<Result> results, String figure, double truth) {
    return results.stream().filter(each -> each.estimate(figure).includes(truth)).count();
  }
}
