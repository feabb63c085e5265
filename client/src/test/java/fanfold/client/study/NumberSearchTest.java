package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.stats.Comparison;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Requirement;
import fanfold.core.BadInput;
import fanfold.core.Choices;
import fanfold.core.Draws;
import fanfold.core.LogRange;
import fanfold.core.Measure;
import fanfold.core.Model;
import fanfold.core.Moments;
import fanfold.core.Objective;
import fanfold.core.Parameter;
import fanfold.core.Range;
import fanfold.core.Ranking;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import fanfold.core.Tally;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** On functions whose optimum is known. */
class NumberSearchTest {
  private static final Parameter<Double> X = Parameter.real("x", "", 0, -5, 5);
  private static final Parameter<Double> Y = Parameter.real("y", "", 0, -5, 5);
  private static final Parameter<Double> RATE = Parameter.real("rate", "", 1, 0, 1000);
  private static final Parameter<String> COLOUR = Parameter.text("colour", "", "red");
  private static final Parameter<List<String>> JOBS =
      Parameter.order("jobs", "", List.of("d", "b", "a", "c"));

  private record Landscape(ToDoubleBiFunction<Settings, Draws> cost) implements Model {
    @Override
    public String name() {
      return "landscape";
    }

    @Override
    public List<Parameter<?>> parameters() {
      return List.of(X, Y, RATE, COLOUR, JOBS);
    }

    @Override
    public Trial setUp(Settings settings, Sheet sheet) {
      if (settings.get(X) > 4.5) {
        throw new BadInput("x is too large");
      }
      Sheet.Total total = sheet.number("cost");
      Sheet.Chance safe = sheet.chance("safe");
      return draws -> {
        total.add(cost.applyAsDouble(settings, draws));
        safe.record(draws.normal() < settings.get(X));
      };
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void followsACurvedValleyUnderNoiseThatSharedDrawsDoNotCancel(long seed) {
    SearchResult found =
        plane(
                seed,
                (s, draws) ->
                    valley(s.get(X), s.get(Y))
                        + new SplittableRandom(
                                draws.nextLong() + List.of(s.get(X), s.get(Y)).hashCode())
                            .nextGaussian())
            .search(200_000);
    assertThat(valley(valueOf(found, "x"), valueOf(found, "y"))).isLessThan(0.1);
    assertThat(found.trialsPlayed()).isEqualTo(200_000);
    assertThat(found.generations().getLast().sample())
        .isGreaterThan(4 * found.generations().get(2).sample());
  }

  @Test
  void aFewHundredTrialsFindTheBottomOfABowl() {
    SearchResult found =
        plane(1, (s, draws) -> Math.hypot(s.get(X) - 2, s.get(Y) + 3) + draws.normal()).search(300);
    assertThat(Math.hypot(valueOf(found, "x") - 2, valueOf(found, "y") + 3)).isLessThan(0.1);
    assertThat(found.trialsPlayed()).isEqualTo(300);
  }

  @Test
  void searchesEveryKindOfDimensionAtOnce() {
    Objective mixed =
        new Objective.Mixed(
            "cost",
            Objective.Aim.LOWEST,
            List.of(
                Range.of(X, -5, 5, 0.5),
                LogRange.of(RATE, 1e-4, 100),
                Choices.of(COLOUR, "red", "green", "blue"),
                new Ranking("jobs", List.of("d", "b", "a", "c"), List.of())),
            List.of());
    Landscape model =
        new Landscape(
            (s, draws) ->
                Math.abs(s.get(X) + 1.5)
                    + Math.abs(Math.log(s.get(RATE) / 0.002))
                    + (s.get(COLOUR).equals("blue") ? 0 : 1)
                    + (s.get(JOBS).equals(List.of("a", "b", "c", "d"))
                        ? 0
                        : 1 + s.get(JOBS).indexOf("a"))
                    + draws.normal());
    SearchResult found = Study.of(model, 1).searching(mixed).search(100_000);
    assertThat(found.best().candidate())
        .containsEntry("x", "-1.5")
        .containsEntry("colour", "blue")
        .containsEntry("jobs", "a,b,c,d");
    assertThat(valueOf(found, "rate")).isCloseTo(0.002, within(0.00003));
    assertThat(found.converged()).isTrue();
  }

  @Test
  void invalidCandidatesAreSkipped() {
    SearchResult found =
        plane(1, (s, _) -> -s.get(X) + Math.abs(s.get(Y)))
            .requiring("x <= y")
            .requiring("4 < x")
            .minimising("cost")
            .search(20_000);
    assertThat(valueOf(found, "x")).isBetween(4.01, 4.5).isEqualTo(valueOf(found, "y"));
    assertThatThrownBy(() -> plane(1, (_, _) -> 0).requiring("x > 4.6").search(20_000))
        .hasMessageContaining("no candidate");
  }

  // A standard normal is below 2.326 with a chance of 99%.
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void theWinnerLiesJustInsideABoundOnAMeasure(long seed) {
    SearchResult found =
        plane(seed, (s, _) -> s.get(X) + s.get(Y) * s.get(Y))
            .requiring("safe >= 99%")
            .search(1_000_000);
    assertThat(valueOf(found, "x")).isBetween(2.33, 2.48);
    assertThat(found.verdict(found.best())).isNotEqualTo(Requirement.Verdict.MISSED);
  }

  @Test
  void aBoundThatCannotBeKeptIsReportedAsMissed() {
    SearchResult found =
        plane(1, (s, draws) -> s.get(X) + draws.normal()).requiring("cost < -9").search(20_000);
    assertThat(found.verdict(found.best())).isEqualTo(Requirement.Verdict.MISSED);
  }

  // The mean of -x + x^2 z / 4 falls without end. Its 99% quantile, -x + 0.5816 x^2, is least at
  // 0.86.
  @Test
  void aQuantileCanBeMinimised() {
    Landscape risky =
        new Landscape((s, draws) -> -s.get(X) + s.get(X) * s.get(X) * draws.normal() / 4);
    SearchResult found =
        Study.of(risky, 1).within("x", "0..4:0.01").minimising("cost.p99").search(300_000);
    assertThat(valueOf(found, "x")).isCloseTo(0.86, within(0.08));
    assertThat(found.best().estimate("cost.p99").mean()).isCloseTo(-0.43, within(0.03));
  }

  @ParameterizedTest
  @CsvSource({"-0.379, BETTER, false", "0.379, WORSE, true", "0.001, UNDECIDED, true"})
  void aNeighbourIsBetterWorseOrUndecided(double change, Comparison expected, boolean converged) {
    Moments noise = Moments.of(change - 1, 3_000).plus(Moments.of(change + 1, 3_000));
    Result each =
        new Result(
            Map.of(),
            List.of(new Measure("cost", false)),
            Tally.of(6_000)
                .withMoments("cost", noise)
                .withMoments(Tally.difference("cost"), noise));
    SearchResult found =
        new SearchResult(new Goal("cost", -1, false), List.of(), each, List.of(each), List.of(), 0);
    assertThat(found.comparison(each)).isEqualTo(expected);
    assertThat(found.converged()).isEqualTo(converged);
  }

  private static Study plane(long seed, ToDoubleBiFunction<Settings, Draws> cost) {
    return Study.of(new Landscape(cost), seed)
        .within("x", "-5..5")
        .within("y", "-5..5")
        .minimising("cost");
  }

  private static double valley(double x, double y) {
    return 100 * (y - x * x) * (y - x * x) + (1 - x) * (1 - x);
  }

  private static double valueOf(SearchResult found, String name) {
    return Double.parseDouble(found.best().candidate().get(name));
  }
}
