package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.internal.rounds.Batches;
import fanfold.core.Draws;
import fanfold.core.Model;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import fanfold.core.internal.Catalog;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** The sequential test, on differences whose mean is known. */
class SequentialComparisonTest {
  private static final int RUNS = 1_000;
  private static final SequentialComparison TEST = new SequentialComparison("x", 2_000);

  static Stream<Arguments> withAMeanOfZero() {
    return Stream.of(
        differences("normal", Draws::normal),
        differences("wins and losses", draws -> draws.chance(0.5) ? 1 : -1),
        differences("mostly draws", draws -> draws.chance(0.9) ? 0 : draws.chance(0.5) ? 1 : -1),
        differences(
            "long tails",
            draws -> (draws.chance(0.5) ? 1 : -1) * StrictMath.exp(2 * draws.normal())),
        differences("skewed", draws -> draws.exponential(1) - 1),
        differences("a large loss in one of ten", draws -> draws.chance(0.1) ? -9 : 1),
        differences(
            "a large loss in one of thirty",
            draws -> draws.normal() + (draws.below(30) == 0 ? -29 : 1)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("withAMeanOfZero")
  void findsADifferenceThatIsNotThereInAtMostOneRunOfTwenty(
      String name, ToDoubleFunction<Draws> difference) {
    long wrong = runs(RUNS, difference).filter(TEST::isDecidedBy).count();

    assertThat(wrong).as(name).isLessThanOrEqualTo(RUNS / 20);
  }

  // A test of a fixed size needs 325 trials to find this difference 95 times in 100.
  @Test
  void findsOneThatIsThereEarly() {
    List<List<Result>> runs = runs(200, draws -> 0.2 + draws.normal()).toList();

    assertThat(runs).allMatch(results -> TEST.difference(results).low() > 0);

    assertThat(
            runs.stream()
                .mapToLong(results -> results.getFirst().tally().trials())
                .average()
                .orElseThrow())
        .isLessThan(325);
  }

  private static Arguments differences(String name, ToDoubleFunction<Draws> difference) {
    return Arguments.of(name, difference);
  }

  private static Stream<List<Result>> runs(int count, ToDoubleFunction<Draws> difference) {
    Parameter<Boolean> isNew = Parameter.flag("new", "");
    Catalog catalog =
        new Catalog(
            List.of(
                new Model() {
                  @Override
                  public String name() {
                    return "pair";
                  }

                  @Override
                  public List<Parameter<?>> parameters() {
                    return List.of(isNew);
                  }

                  @Override
                  public Trial setUp(Settings settings, Sheet sheet) {
                    Sheet.Total x = sheet.number("x");
                    return draws ->
                        x.add(settings.get(isNew) ? difference.applyAsDouble(draws) : 0);
                  }
                }));
    return IntStream.range(0, count)
        .parallel()
        .mapToObj(
            seed ->
                new StudyRunner(
                        catalog,
                        StudySpec.of("pair", seed).vary("new", List.of(false, true)),
                        new StudyListener() {})
                    .perform(new Task.Sequential(TEST), Batches.onThisThread(catalog))
                    .results());
  }
}
