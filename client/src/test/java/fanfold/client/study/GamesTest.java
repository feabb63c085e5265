package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import example.games.Bids;
import example.games.Market;
import example.games.TicTacToe;
import fanfold.client.internal.check.GameSetUp;
import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Settings;
import fanfold.core.internal.play.Variant;
import fanfold.core.play.Game;
import fanfold.core.play.State;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Games and their players, against known values. */
class GamesTest {
  private static final Study PIG = Study.ofSource(1, Path.of("../examples/games/SolvedPig.java"));
  private static final Study TIC_TAC_TOE = Study.of(new TicTacToe(), 1);

  @Test
  void randomTicTacToeEndsAsItsTreeSays() {
    Result result = TIC_TAC_TOE.playedBy("random").run(400_000).getFirst();

    // A draw gives each seat half a win.
    assertThat(result.estimate("seat1").mean()).isCloseTo((737 + 80) / 1260.0, within(0.002));
    assertThat(result.estimate("seat2").mean()).isCloseTo((363 + 80) / 1260.0, within(0.002));
    assertThat(result.estimate("draw").mean()).isCloseTo(160 / 1260.0, within(0.002));
  }

  /** Neller and Presser, "Optimal Play of the Dice Game Pig", 2004. */
  @Test
  void optimalPigGivesTheFirstPlayerItsKnownEdge() {
    assertThat(share(PIG.playedBy("optimal"), "seat1", 400_000)).isCloseTo(0.5306, within(0.002));
  }

  /** A search that ignores luck wins about one in ten. */
  @Test
  void aSmallSearchHoldsItsOwnAtPig() {
    assertThat(share(PIG.playedBy("hold-at-20", "mcts:100"), "seat2", 400)).isGreaterThan(0.3);
  }

  @Test
  void aSearchSeldomLosesDuelToPerfectPlay() {
    assertThat(share(Study.of("duel", 1).playedBy("perfect", "mcts:5000"), "draw", 100))
        .isGreaterThan(0.96);
  }

  @Test
  void greedyTakesAWinAndSoBeatsRandom() {
    assertThat(share(TIC_TAC_TOE.playedBy("greedy", "random"), "seat1", 4_000)).isGreaterThan(0.8);
  }

  /** Against 3 points, gold wins seven times in eight, and a ticket four times in ten. */
  @Test
  void aLargeLeadDoesNotMakeUpForWinningLess() {
    Market market = new Market();
    Variant<Market.Good> game = new Variant<>(market, Settings.of(market, Map.of("lottery", "on")));
    Draws draws = Draws.seeded(1);
    State<Market.Good> state;
    do {
      state = game.start(draws);
      state.play(Market.Good.GOLD, draws);
    } while (state.score(0) != 3);

    assertThat(game.player("mcts:300").choose(state, state.moves(), draws))
        .isEqualTo(Market.Good.GOLD);
  }

  @ParameterizedTest
  @CsvSource({"greedy, none", "mcts:100, none", "greedy, no-view"})
  void picksThatAreMadeAtOnceFavourNoSeat(String player, String bug) {
    assertThat(share(Study.of(new Bids(), 1).with("bug", bug).playedBy(player), "seat1", 6_000))
        .isCloseTo(0.5, within(0.02));
  }

  @Test
  void theUsualSearchFollowsTheWorkThatAGameTakes() {
    Study pig = Study.ofSource(1, Path.of("../examples/games/Pig.java"));

    assertThat(pig.seated().players()).contains("mcts:100");
    assertThat(pig.with("goal", 20).seated().players()).contains("mcts:1000");
    assertThat(
            GameSetUp.require(pig.simulation(), pig.parameters(), Map.of("goal", "220"))
                .usualPlayer())
        .isEqualTo("mcts:30");
  }

  @Test
  void aGameThatCannotBeMadeAnewStillGetsAPlayer() {
    record Renamed(String name) implements Game<Integer> {
      @Override
      public State<Integer> start(Settings settings, Draws draws) {
        return new TicTacToe().start(settings, draws);
      }
    }
    assertThat(GameSetUp.require(new Renamed("x"), Map.of(), Map.of()).speed().usualSimulations())
        .isEqualTo(1_000);
  }

  @Test
  void playersAreChecked() {
    assertThatThrownBy(() -> PIG.playedBy("optimal", "random", "random"))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("3 players were named for 2 seats");
    assertThatThrownBy(() -> PIG.playedBy("optimum"))
        .hasMessageContaining("did you mean 'optimal'");
    assertThatThrownBy(() -> PIG.playedBy("mcts")).hasMessageContaining("as in mcts:1000");
    assertThatThrownBy(() -> Study.of("dice", 1).playedBy("random"))
        .hasMessageContaining("no players");
  }

  private static double share(Study study, String measure, long games) {
    return study.run(games).getFirst().estimate(measure).mean();
  }
}
