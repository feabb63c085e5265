package fanfold.games.battleship.shooters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.Draws;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.games.battleship.Answer;
import fanfold.games.battleship.HiddenFleet;
import fanfold.games.battleship.NamedRules;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.ShotList;
import fanfold.games.battleship.TestRules;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.sampling.Dealer;
import fanfold.games.battleship.sampling.DealerFactory;
import fanfold.games.battleship.sampling.People;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RobustShooterTest {
  private static final Positions STANDARD = new Positions(TestRules.of(""));

  private static double meanShots(Map<String, String> settings, Strategy strategy, long games) {
    Map<String, String> parameters = new HashMap<>(settings);
    parameters.put("strategy", strategy.name());
    return Catalog.installed()
        .run(Batch.of(ShootingSimulation.NAME, parameters, 1, "test", games))
        .getFirst()
        .momentsOf(ShootingSimulation.SHOTS)
        .mean();
  }

  private static List<String> nextShots(String rulesText, String shots, int size, long seed) {
    Rules rules = TestRules.of("placement=uniform " + rulesText);
    Chances now =
        ExactCounter.chances(rules, ShotList.parse(shots, rules), ExactCounter.Limit.MINUTE)
            .orElseThrow();
    return NextShots.of(now, List.of(), size, new Positions(rules), "", Draws.seeded(seed)).stream()
        .map(rules.board()::name)
        .toList();
  }

  @Test
  void itFindsASingleCellInTheShotsOfTheClosedForm() {
    assertThat(meanShots(Map.of("board", "3x3", "ships", "1"), Strategy.ROBUST, 20_000))
        .isCloseTo((9 + 1) / 2.0, within(0.06));
  }

  @Test
  void itKeepsUpWithDensityOnUniformFleets() {
    // The margin of so many games is 0.1 shots.
    assertThat(meanShots(Map.of("placement", "uniform"), Strategy.ROBUST, 30_000))
        .isLessThan(44.8 + 0.15);
  }

  @Test
  void aFleetThatFoolsDensityDoesNotFoolIt() {
    Map<String, String> cornered =
        Map.of("fleet", "B1 B2 B3 B4 B5/C1 C2 C3 C4/D1 D2 D3/A3 A4 A5/A1 A2");

    assertThat(meanShots(cornered, Strategy.DENSITY, 2_000)).isGreaterThan(55);
    assertThat(meanShots(cornered, Strategy.ROBUST, 2_000)).isLessThan(53);
  }

  @ParameterizedTest
  @EnumSource(names = {"RUSSIAN", "SEA_BATTLE_9X9", "SEA_BATTLE_8X8"})
  void itIsNoWorseThanDensityWhereShipsLieApart(NamedRules rules) {
    assertThat(meanShots(rules.parameters(), Strategy.ROBUST, 20_000))
        .isLessThan(meanShots(rules.parameters(), Strategy.DENSITY, 20_000) + 0.1);
  }

  @ParameterizedTest
  @CsvSource({"silent-sinkings=true", "shots-per-turn=5"})
  void itIsNoWorseThanDensityWithLessToGoOn(String rules) {
    assertThat(meanShots(TestRules.parameters(rules), Strategy.ROBUST, 4_000))
        .isLessThan(meanShots(TestRules.parameters(rules), Strategy.DENSITY, 4_000) + 0.5);
  }

  @Test
  void itShootsTheSameWhenItTakesOverAGame() {
    Weights weights = WeightsText.parseOrUsual("", STANDARD);
    RobustShooter player = new RobustShooter(STANDARD, weights);
    RobustShooter adviser = new RobustShooter(STANDARD, weights);
    HiddenFleet fleet = new HiddenFleet(STANDARD);
    int[] layout = new int[STANDARD.ships()];
    Dealer dealer = DealerFactory.forRules(STANDARD.rules()).dealer(STANDARD);
    for (int game = 0; game < 20; game++) {
      Draws draws = Draws.seeded(game);
      dealer.deal(draws, layout);
      fleet.hide(layout);
      player.newGame(draws);
      List<Shot> shots = new ArrayList<>();
      while (!fleet.allSunk()) {
        draws.restart(shots.size());
        adviser.newGame(Draws.seeded(shots.size()));
        shots.forEach(shot -> adviser.observe(shot.cell(), shot.answer()));
        int cell = player.aim();
        assertThat(adviser.aim()).isEqualTo(cell);
        Answer answer = fleet.fire(cell);
        player.observe(cell, answer);
        shots.add(new Shot(cell, answer));
      }
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          board=1x9 ships=3,2 | A1 hit, A2 hit                           | A3
          board=1x9 ships=3,2 | A5 hit 2, A4 miss                        | A6
          board=1x9 ships=3,2 | A3 hit, A1 hit, A2 sunk, A6 miss, A7 hit | A8
          """)
  void adviceFollowsUpAHitFromWhatAPersonWasTold(String rules, String shots, String only) {
    assertThat(IntStream.range(0, 20).mapToObj(seed -> nextShots(rules, shots, 1, seed)))
        .containsOnly(List.of(only));
  }

  @Test
  void aVolleyHasOnlyCellsThatMayHoldAShip() {
    assertThat(nextShots("board=1x7 ships=3", "A3 miss", 7, 1))
        .containsExactlyInAnyOrder("A4", "A5", "A6", "A7");
    assertThat(nextShots("board=1x7 ships=1", "A3 sunk", 1, 1)).isEmpty();
  }

  @Test
  void aShooterExpectsWhatItHasSeenAndItsMirrorImages() {
    Positions strip = new Positions(TestRules.of("board=1x5 ships=2"));
    SeenFleets seen = new SeenFleets(strip, Collections.nCopies(50, new int[] {0}));

    // The 50 fleets count as much as the even start, and each end has twice its even share of them.
    assertThat(WeightsText.of(seen.weights(1, seen, 3), strip))
        .isEqualTo("board,1x5 touch\npatience,300\nship 2,100,150,50,50,150\n");
  }

  @Test
  void weightsAreReadAsASpreadsheetSavesThemAndRefusedForOtherRules() {
    Positions strip = new Positions(TestRules.of("board=1x3 ships=2"));
    String saved =
        "My weights\r\n\r\n\"Board\";1X3 touch;;\r\npatience;250;;\r\nShip 2;90;120;80\r\n";

    assertThat(WeightsText.of(WeightsText.parse(saved, strip), strip))
        .isEqualTo("board,1x3 touch\npatience,250\nship 2,90,120,80\n");
    assertThatThrownBy(() -> WeightsText.parse(saved, STANDARD))
        .hasMessageContaining("trained for '1x3 touch'");
    assertThatThrownBy(() -> WeightsText.parse(saved.replace(";80", ""), strip))
        .hasMessageContaining("'ship 2' needs 3 values, and has 2");
  }

  /** The shares are those of cliambrown/battleship-data, against its random and learning modes. */
  @ParameterizedTest
  @CsvSource({"PEOPLE, 0.104, 0.199", "WARY_PEOPLE, 0.180, 0.156"})
  void peopleFillCornersAndTheCentreAsPublished(People people, double corner, double centre) {
    int fleets = 40_000;
    Dealer dealer = people.dealer(STANDARD);
    Draws draws = Draws.seeded(1);
    int[] layout = new int[STANDARD.ships()];
    double[] uses = new double[STANDARD.limit()];
    for (int fleet = 0; fleet < fleets; fleet++) {
      dealer.deal(draws, layout);
      IntStream.of(layout).forEach(position -> uses[position] += 1.0 / fleets);
    }
    double[] held = STANDARD.byCell(uses);

    assertThat((held[0] + held[9] + held[90] + held[99]) / 4).isCloseTo(corner, within(0.005));
    assertThat((held[44] + held[45] + held[54] + held[55]) / 4).isCloseTo(centre, within(0.005));
  }
}
