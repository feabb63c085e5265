package fanfold.games.sushigo.referee;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.core.Draws;
import fanfold.core.internal.play.Players;
import fanfold.core.internal.play.Standings;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.SteppedGame;
import fanfold.games.sushigo.engine.View;
import fanfold.games.sushigo.players.GreedyPlayer;
import fanfold.games.sushigo.rules.Rules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SteppedGameTest {
  private static final String TESTS = "fanfold.games.sushigo.referee.InvariantsTest#";

  @ParameterizedTest
  @MethodSource({TESTS + "fewestAndMostPlayers", TESTS + "everyPairOfSpecials"})
  void oneChoiceAtATimeIsTheSameGame(Rules rules) {
    GreedyPlayer player = new GreedyPlayer(rules);
    GameRunner like = new GameRunner(rules, GameListener.NONE);
    for (int seed = 0; seed < 10; seed++) {
      GameRunner whole = started(like, seed);
      for (int seat = 0; seat < rules.players(); seat++) {
        whole.seat(seat, player);
      }
      whole.play();
      SteppedGame game = SteppedGame.dealtBy(started(like, seed));
      while (!game.moves().isEmpty()) {
        game.play(game.choiceOf(player), Draws.seeded(0));
      }

      assertThat(View.of(game.position(), 0)).isEqualTo(View.of(whole.position(), 0));
      assertThat(Standings.of(game).share(0))
          .isEqualTo(whole.winners() == 0 ? 0 : 1.0 / whole.winners());
    }
  }

  @ParameterizedTest
  @MethodSource({TESTS + "fewestAndMostPlayers", TESTS + "everyPairOfSpecials"})
  void aCopyAtAnyQuestionKeepsTheActorsMovesAndPlaysToTheEnd(Rules rules) {
    Draws draws = Draws.seeded(1);
    SteppedGame game = SteppedGame.dealtBy(started(new GameRunner(rules, GameListener.NONE), 1));
    while (!game.moves().isEmpty()) {
      assertThat(game.copyFor(game.actor(), draws).moves()).isEqualTo(game.moves());
      SteppedGame copy = game.copyFor(draws.below(game.players()), draws);
      while (!copy.moves().isEmpty()) {
        copy.play(Players.random(copy, copy.moves(), draws), draws);
      }
      assertThat(copy.position().roundsLeft()).isZero();
      game.play(Players.random(game, game.moves(), draws), draws);
    }
  }

  private static GameRunner started(GameRunner like, long seed) {
    GameRunner runner = like.blank();
    runner.position().startGame(seed);
    runner.position().drawPile().startGame(seed);
    return runner;
  }
}
