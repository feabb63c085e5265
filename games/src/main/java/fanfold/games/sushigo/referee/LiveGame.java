package fanfold.games.sushigo.referee;

import fanfold.core.Block;
import fanfold.core.play.Player;
import fanfold.games.sushigo.engine.Choice;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.SteppedGame;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Strategy;
import java.util.List;

/**
 * A game in which a person has seat 0.
 *
 * @param opponents chooses for every other seat
 */
public record LiveGame(GameRunner runner, SteppedGame state, Player<Choice> opponents) {
  public static LiveGame deal(Match match, long seed, GameListener listener) {
    // Seat 0's player only has to be one that uses chopsticks, so that the person is asked.
    Dealer dealer = new Dealer(match, List.of(Strategy.Named.GREEDY));
    GameRunner runner = new GameRunner(match.rules(), listener);
    dealer.startBlock(new Block(seed, "play", 0, 1));
    dealer.next();
    dealer.setUp(runner, 0);
    SteppedGame game = SteppedGame.dealtBy(runner);
    return new LiveGame(runner, game, (_, _, _) -> game.choiceOf(dealer.opponent(game.actor())));
  }
}
