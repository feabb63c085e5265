package fanfold.games.battleship.shooters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.BadInput;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.ShotList;
import fanfold.games.battleship.TestRules;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.StepBudget;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShootingSimulationTest {
  private static final Catalog CATALOG = Catalog.installed();

  private static Batch batch(String rules, long games, Strategy... strategies) {
    return Batch.of(ShootingSimulation.NAME, TestRules.parameters(rules), 5, "test", games)
        .withCandidates(
            Arrays.stream(strategies).map(each -> Map.of("strategy", each.name())).toList(), true);
  }

  private static double meanShots(String rules, long games, Strategy strategy) {
    return CATALOG
        .run(batch(rules, games, strategy))
        .getFirst()
        .momentsOf(ShootingSimulation.SHOTS)
        .mean();
  }

  @Test
  void uncachedConflictsCountAgainstTheBudget() {
    // Comparing the domains takes 6 million steps, and recomputing their conflicts over 100
    // million.
    Rules rules = TestRules.of("board=26x26 wrap=true ships=x./x./xx,xx./.xx/.x.,xxxx/x,xxx/xx");
    PartialLayout empty = PartialLayout.after(List.of(), new Positions(rules));

    assertThatThrownBy(() -> Posterior.of(empty, StepBudget.of(2e7)))
        .isInstanceOf(StepBudget.Exceeded.class);
  }

  @Test
  void randomShotsNeedWhatTheClosedFormSays() {
    // The last of k marked cells among n comes at k (n + 1) / (k + 1) on average.
    assertThat(meanShots("", 40_000, Strategy.RANDOM)).isCloseTo(17 * 101 / 18.0, within(0.1));
    assertThat(meanShots("board=3x3 ships=2 blocked=B2", 40_000, Strategy.RANDOM))
        .isCloseTo(2 * 9 / 3.0, within(0.04));
  }

  @Test
  void eachStrategyBeatsTheOneBefore() {
    double hunt = meanShots("placement=uniform", 10_000, Strategy.HUNT);
    double parity = meanShots("placement=uniform", 10_000, Strategy.PARITY);
    assertThat(hunt).isLessThan(70);
    assertThat(parity).isLessThan(hunt - 2);
    assertThat(meanShots("placement=uniform", 20_000, Strategy.DENSITY)).isBetween(44.0, 45.0);
  }

  @Test
  void bestBeatsDensityOnASingleShip() {
    String rules = "board=6x6 ships=2 placement=uniform";
    assertThat(meanShots(rules, 4_000, Strategy.BEST))
        .isLessThan(meanShots(rules, 40_000, Strategy.DENSITY) - 0.1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          board=6x6 ships=4,3,2 | C3 hit, C4 miss                   | 1e-12
          board=10x10           | E3 hit, E5 hit, E4 sunk destroyer | 0.005
          board=10x10           | E5 miss                           | 0.005
          """)
  void thePosteriorIsNearTheExactOne(String text, String answered, double tolerance) {
    Rules rules = TestRules.of("placement=uniform " + text);
    Positions positions = new Positions(rules);
    List<Shot> shots = ShotList.parse(answered, rules);
    Posterior posterior = Posterior.of(PartialLayout.after(shots, positions), StepBudget.of(1e9));
    double[] hidden = positions.byCell(posterior.hidden());
    double[] onHits = positions.byCell(posterior.onHits());
    Chances exact = ExactCounter.chances(rules, shots, ExactCounter.Limit.SECONDS).orElseThrow();
    for (int cell = 0; cell < hidden.length; cell++) {
      assertThat(hidden[cell] + onHits[cell])
          .isCloseTo(exact.probabilities().get(cell), within(tolerance));
    }
  }

  @Test
  void everyStrategyFinishesUnderAnyRulesWithoutRepeatingAShot() {
    Random random = new Random(2);
    int played = 0;
    while (played < Integer.getInteger("battleship.boards", 150)) {
      String rules = TestRules.random(random);
      if (fits(TestRules.of(rules))) {
        played++;
        Batch batch = batch(rules + " shots-per-turn=" + (played % 3 + 1), 10, Strategy.values());
        assertThat(CATALOG.run(batch)).as(rules).allMatch(tally -> tally.trials() == 10);
      }
    }
  }

  @Test
  void aSalvoCostsShotsAndSavesTurns() {
    Tally salvo = CATALOG.run(batch("shots-per-turn=5", 2_000, Strategy.DENSITY)).getFirst();
    assertThat(salvo.momentsOf(ShootingSimulation.SHOTS).mean())
        .isGreaterThan(meanShots("", 2_000, Strategy.DENSITY) + 2);
    assertThat(salvo.momentsOf(ShootingSimulation.TURNS).mean()).isLessThan(15);
  }

  @Test
  void aStrategysTallyDependsNeitherOnOthersNorOnTheBatches() {
    Batch both = batch("board=6x6 ships=3,2", 40, Strategy.HUNT, Strategy.BEST);
    List<Tally> together = CATALOG.run(both);
    Batch alone = batch("board=6x6 ships=3,2", 40, Strategy.BEST);
    Tally first = CATALOG.run(alone.withRange(0, 16)).getFirst();
    Tally rest = CATALOG.run(alone.withRange(1, 24)).getFirst();
    assertThat(first.plus(rest).counts()).isEqualTo(together.getLast().counts());
    Moments difference = together.getLast().momentsOf(Tally.difference(ShootingSimulation.SHOTS));
    assertThat(difference.sum())
        .isEqualTo(sumOfShots(together.getLast()).subtract(sumOfShots(together.getFirst())));
  }

  private static BigDecimal sumOfShots(Tally tally) {
    return tally.momentsOf(ShootingSimulation.SHOTS).sum();
  }

  private static boolean fits(Rules rules) {
    try {
      return ExactCounter.chances(rules, List.of(), ExactCounter.Limit.SECONDS).isPresent();
    } catch (BadInput cannotFit) {
      return false;
    }
  }
}
