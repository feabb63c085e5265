package fanfold.games.battleship.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.SpacingViolation;
import fanfold.games.battleship.TestRules;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.Chances;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeatmapSimulationTest {
  private static final Catalog CATALOG = Catalog.installed();

  private static Batch batch(String simulation, String rules, long layouts) {
    return Batch.of(simulation, TestRules.parameters(rules), 3, "test", layouts);
  }

  private static Chances sample(String rules, long layouts) {
    Tally tally = CATALOG.run(batch(HeatmapSimulation.NAME, rules, layouts)).getFirst();
    return HeatmapSimulation.chances(TestRules.of(rules), tally);
  }

  @ParameterizedTest
  @CsvSource({
    "placement=sequential, 0.0740766981, 0.2220080076",
    "placement=uniform, 0.0799988643, 0.2135993642",
    "spacing=apart, 0.0956083026, 0.1908644538"
  })
  void sampledChancesAreNearTheExactOnes(String rules, double corner, double centre) {
    Chances chances = sample(rules, 1_000_000);
    assertThat(chances.probabilities().get(99)).isCloseTo(corner, within(0.0011));
    assertThat(chances.probabilities().get(44)).isCloseTo(centre, within(0.0016));
  }

  @Test
  void samplesOfABoardOfOver128CellsMatchTheExactCount() {
    String rules = "board=9x20 ships=6,x./xx,4 spacing=corners blocked=H17";
    Chances sampled = sample(rules, 200_000);
    Chances exact =
        ExactCounter.chances(sampled.rules(), List.of(), ExactCounter.Limit.SECONDS).orElseThrow();
    for (int cell = 0; cell < 180; cell++) {
      assertThat(sampled.probabilities().get(cell))
          .isCloseTo(exact.probabilities().get(cell), within(4.5 * sampled.errors().get(cell)));
    }
  }

  @Test
  void mirrorImagesOfTheBestCellAreBestToo() {
    Chances chances = sample("", 1_000_000);
    assertThat(chances.rules().board().names(chances.best())).isEqualTo("E5, E6, F5, F6");
  }

  @Test
  void aVeryTightFleetIsDealtUniformly() {
    // A 2x10 strip has 89 domino tilings, the eleventh Fibonacci number.
    Rules rules = TestRules.of("placement=uniform board=2x10 ships=" + "2,".repeat(10));
    Positions positions = new Positions(rules);
    Dealer dealer = DealerFactory.forRules(rules).dealer(positions);
    Draws draws = Draws.named("test");
    Map<List<Integer>, Integer> seen = new HashMap<>();
    int[] layout = new int[10];
    for (int i = 0; i < 89 * 400; i++) {
      dealer.deal(draws, layout);
      assertThat(SpacingViolation.in(layout, positions)).isEmpty();
      seen.merge(Arrays.stream(layout).sorted().boxed().toList(), 1, Integer::sum);
    }
    assertThat(seen.values()).hasSize(89).allMatch(times -> Math.abs(times - 400) < 80);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "board=4x4",
        "board=5x5 ships=5,5,5,5,5,1",
        "board=6x6 ships=4,4,4,4,4,4,4,4,4",
        "board=6x6 spacing=apart ships=5,4,3,3,2,2"
      })
  void refusesAFleetThatCannotFit(String rules) {
    assertThatThrownBy(() -> sample(rules, 1))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith("the fleet cannot fit");
  }

  @ParameterizedTest
  @CsvSource({HeatmapSimulation.NAME + ", board=8x8", AdviceSimulation.NAME + ", shots=E5hit"})
  void theTallyDoesNotDependOnTheBatches(String simulation, String rules) {
    int block = CATALOG.blockSize(batch(simulation, rules, 1));
    Batch whole = batch(simulation, rules, 2L * block + 5);
    Tally first = CATALOG.run(whole.withRange(0, block)).getFirst();
    Tally rest = CATALOG.run(whole.withRange(1, block + 5)).getFirst();
    assertThat(rest.plus(first)).isEqualTo(CATALOG.run(whole).getFirst());
  }
}
