package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.run.Session;
import fanfold.client.stats.Requirement;
import fanfold.core.Draws;
import fanfold.core.Parameter;
import fanfold.core.Sheet;
import io.jenetics.DoubleChromosome;
import io.jenetics.DoubleGene;
import io.jenetics.Genotype;
import io.jenetics.Optimize;
import io.jenetics.engine.Engine;
import io.jenetics.util.RandomRegistry;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small budgets, plateaus, bounds and rare valid candidates, where the optimum is known. */
class HardSearchesTest {
  private static final List<Parameter<Double>> X =
      IntStream.range(0, 9).mapToObj(i -> Parameter.real("x" + i, "", i + 1, -10, 10)).toList();

  @ParameterizedTest
  @CsvSource({"1, 0.2", "0, 0.05"})
  void threeHundredTrialsFindAMixedOptimumInThirtyWaits(double noise, double enough) {
    double[] excess =
        LongStream.rangeClosed(1, 5)
            .mapToObj(seed -> mixed(seed, noise).search(300))
            .mapToDouble(found -> mixedExcess(numbersOf(found)))
            .sorted()
            .toArray();
    assertThat(excess[2]).isLessThan(enough);
    assertThat(mixed(1, noise).forecastSearch(300).rounds()).isLessThanOrEqualTo(30);
  }

  @Test
  void aSearchHasConvergedOnlyIfItsTrialsRuleOutEachOtherChoice() {
    assertThat(mixed(1, 1).search(300).doubt()).contains(SearchResult.Doubt.FEW_TRIALS);
    assertThat(mixed(1, 20).search(20_000).doubt()).contains(SearchResult.Doubt.OPEN_CHOICE);
    SearchResult found = mixed(1, 0).search(20_000);
    assertThat(found.converged()).isTrue();
    assertThat(found.best().candidate()).containsEntry("x3", "3");
    assertThat(found.neighbours())
        .filteredOn(each -> each.candidate().get("x3").equals("2"))
        .singleElement()
        .as("the next choice, with the numbers that suit it")
        .satisfies(each -> assertThat(found.difference(each).mean()).isCloseTo(0.6, within(0.1)));
  }

  @ParameterizedTest
  @ValueSource(longs = {300, 100_000})
  void theBottomOfADipInAPlateauIsFound(long trials) {
    Study study = over(2, 1, (x, _) -> Math.min(1, square(x[0] + 6) + square(x[1] - 8.5)));
    assertThat(numbersOf(study.search(trials)))
        .usingComparatorWithPrecision(0.015)
        .containsExactly(-6, 8.5);
  }

  // The valley is at an angle to every axis, and 3,125 times as steep one way as another.
  @ParameterizedTest
  @CsvSource({"400, 5", "5000, 0.5"})
  void aNarrowValleyIsFollowed(long trials, double enough) {
    ToDoubleBiFunction<double[], Draws> valley =
        (x, _) ->
            IntStream.range(0, 6)
                .mapToDouble(i -> Math.pow(5, i) * square(Arrays.stream(x, 0, i + 1).sum() - i))
                .sum();
    assertThat(over(6, 1, valley).search(trials).best().estimate("cost").mean()).isLessThan(enough);
  }

  @Test
  void everyBoundThatIsAskedForIsKept() {
    Study study = bounded(1, (x, _) -> -x[0]).requiring("other <= 1").requiring("other <= 6");
    assertThat(numbersOf(study.search(300))[0]).isBetween(-1.0, -0.9);
  }

  // One candidate in 9! is valid, and so are the defaults.
  @ParameterizedTest
  @ValueSource(longs = {300, 30_000})
  void rareValidCandidatesAreSearchedFromTheDefaults(long trials) {
    Study study =
        over(
            9,
            1,
            (x, draws) ->
                IntStream.range(0, 9).mapToDouble(i -> square(x[i] - i - 0.5)).sum()
                    + draws.normal());
    assertThat(numbersOf(study.requiring("x0<x1<x2<x3<x4<x5<x6<x7<x8").search(trials)))
        .usingComparatorWithPrecision(0.1)
        .containsExactly(0.5, 1.5, 2.5, 3.5, 4.5, 5.5, 6.5, 7.5, 8.5);
  }

  @Test
  void aValidCandidateIsFoundWhereTheDefaultsAreNone() {
    Study study = over(9, 1, (x, _) -> -x[0]).requiring("x0+x1+x2+x3+x4+x5+x6+x7+x8 <= -85");
    assertThat(numbersOf(study.search(300))[0]).isBetween(-5.5, -5.0);
  }

  // The loss is below 1 with a chance of 99% from x = 2.326 on.
  @Test
  void aBoundOnAQuantileCostsLittleMoreThanItMust() {
    List<SearchResult> found =
        LongStream.rangeClosed(1, 15)
            .mapToObj(seed -> bounded(seed, (x, draws) -> StrictMath.exp(draws.normal() - x[0])))
            .map(study -> study.within("x0", "0..5").requiring("other.p99 <= 1").search(10_000))
            .toList();
    assertThat(found.stream().mapToDouble(each -> numbersOf(each)[0]).average().orElseThrow())
        .isBetween(2.326, 1.15 * 2.326);
    assertThat(found)
        .filteredOn(each -> each.verdict(each.best()) == Requirement.Verdict.MET)
        .hasSizeGreaterThanOrEqualTo(11);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void aSharpBoundIsNeverCrossed(long seed) {
    Study study = bounded(seed, (x, draws) -> Math.max(0, 2.5 - x[0]) * draws.exponential(1));
    assertThat(numbersOf(study.requiring("other <= 0").search(300))[0]).isBetween(2.5, 2.8);
  }

  // The mean of "other" is 6 - x, which is at most twice x from x = 2 on.
  @ParameterizedTest
  @ValueSource(longs = {20_000, 300_000})
  void twoMeasuresAreCompared(long trials) {
    Study study = bounded(1, (x, draws) -> 6 - x[0] + draws.normal());
    SearchResult found = study.requiring("other <= 2*cost").search(trials);
    assertThat(numbersOf(found)[0]).isBetween(2.0, 2.1);
    assertThat(found.requirements().getFirst().name()).isEqualTo("other - 2*cost");
    assertThatThrownBy(() -> study.requiring("other <= x0").search(trials))
        .hasMessageContaining("on parameters alone, or on measures alone");
  }

  // A standard normal is below 0.5244 with a chance of 70%.
  @ParameterizedTest
  @CsvSource({"3000, 0.3", "300000, 0.04"})
  void aTargetIsReached(long trials, double error) {
    Study study = over(1, 1, (x, draws) -> draws.normal() < x[0] ? 1 : 0);
    SearchResult found = study.targeting("cost", 0.7).search(trials);
    assertThat(numbersOf(found)[0]).isCloseTo(0.5244, within(error));
  }

  @ParameterizedTest
  @EnumSource(Optimize.class)
  void anEngineOfOnesOwnSurvivesInvalidIndividuals(Optimize direction) {
    Study study = over(1, 1, (x, _) -> x[0]).requiring("x0 >= 8");
    try (Session session = study.open()) {
      var evaluator =
          study.<DoubleGene>evaluator(
              session, "cost", 1, genotype -> Map.of("x0", genotype.gene().doubleValue()));
      var engine =
          new Engine.Builder<>(evaluator, Genotype.of(DoubleChromosome.of(-100, 100)))
              .optimize(direction)
              .executor(Runnable::run)
              .build();
      var last =
          RandomRegistry.with(Draws.named("engine"))
              .call(() -> engine.stream().limit(5).reduce((_, later) -> later).orElseThrow());
      assertThat(last.population())
          .hasSize(50)
          .allSatisfy(each -> assertThat(each.fitness()).isBetween(8.0, 10.0));
    }
  }

  /** The best choice is 3. Each has its own best x0, and the next costs 0.6 more. */
  private static double mixedExcess(double[] x) {
    return 0.6 * (3 - x[3]) + (square(x[0] - 3 * x[3] + 5) + square(x[1] - 2) + square(x[2])) / 8;
  }

  private static Study mixed(long seed, double noise) {
    // Shared draws do not cancel this noise.
    ToDoubleBiFunction<double[], Draws> cost =
        (x, draws) ->
            mixedExcess(x)
                + noise
                    * new SplittableRandom(draws.nextLong() + Arrays.hashCode(x)).nextGaussian();
    return over(3, seed, cost).among("x3", 0, 1, 2, 3);
  }

  /** The cost is x0, and "other" is there to be bounded. */
  private static Study bounded(long seed, ToDoubleBiFunction<double[], Draws> other) {
    return over(1, seed, (x, _) -> x[0], other);
  }

  private static Study over(int numbers, long seed, ToDoubleBiFunction<double[], Draws> cost) {
    return over(numbers, seed, cost, (_, _) -> 0);
  }

  private static Study over(
      int numbers,
      long seed,
      ToDoubleBiFunction<double[], Draws> cost,
      ToDoubleBiFunction<double[], Draws> other) {
    Inline model =
        new Inline(
            List.copyOf(X),
            (settings, sheet) -> {
              double[] x = X.stream().mapToDouble(settings::get).toArray();
              Sheet.Total first = sheet.number("cost");
              Sheet.Total second = sheet.number("other");
              return draws -> {
                first.add(cost.applyAsDouble(x, draws));
                second.add(other.applyAsDouble(x, draws));
              };
            });
    Study study = Study.of(model, seed).minimising("cost");
    for (int i = 0; i < numbers; i++) {
      study = study.within("x" + i, "-10..10");
    }
    return study;
  }

  private static double[] numbersOf(SearchResult found) {
    return found.best().candidate().values().stream().mapToDouble(Double::parseDouble).toArray();
  }

  private static double square(double x) {
    return x * x;
  }
}
