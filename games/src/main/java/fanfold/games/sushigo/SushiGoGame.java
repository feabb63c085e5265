package fanfold.games.sushigo;

import fanfold.core.Draws;
import fanfold.core.LruCache;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.play.Game;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import fanfold.games.sushigo.engine.Choice;
import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.SteppedGame;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.random.SplitMix64;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Strategy.Named;
import fanfold.games.sushigo.search.ExpertPlayer;
import fanfold.games.sushigo.search.LookaheadPlayer;
import java.util.List;
import java.util.Map;

/**
 * Sushi Go as a {@link Game}, for every rule set. {@link SushiGo} is the quicker way to measure one
 * seat's order.
 */
public final class SushiGoGame implements Game<Choice> {
  public static final String NAME = "sushi-go-game";

  // Every deal needs a new runner, and copying a cached one is quicker than constructing it.
  private final LruCache<Settings, GameRunner> runners = new LruCache<>(256);

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(SushiGo.RULES, SushiGo.PLAYERS, SushiGo.IDLE_CHOPSTICKS, SushiGo.WEIGHTS);
  }

  @Override
  public State<Choice> start(Settings settings, Draws draws) {
    GameRunner runner =
        runners
            .get(settings, () -> new GameRunner(SushiGo.rulesOf(settings), GameListener.NONE))
            .blank();
    runner.position().startGame(draws.nextLong());
    runner.position().drawPile().startGame(draws.nextLong());
    return SteppedGame.dealtBy(runner);
  }

  @Override
  public String kindOf(Choice move) {
    return move.takesTheCard() ? move.card().toString() : "";
  }

  @Override
  public Map<String, Player<Choice>> ownPlayers(Settings settings) {
    Match match = SushiGo.matchOf(settings);
    PolicyPlayer regular = PolicyPlayer.regular(match);
    return Map.of(
        Named.REGULAR.toString(), adapt(regular, regular),
        Named.EXPERT.toString(), adapt(new ExpertPlayer(match), regular),
        Named.LOOKAHEAD.toString(), adapt(new LookaheadPlayer(match.rules()), regular));
  }

  @Override
  public String usualPlayer() {
    return Named.REGULAR.toString();
  }

  /**
   * None, because a tree search that the JIT has specialised for this game would be slower on a
   * user's own.
   */
  @Override
  public List<Map<String, String>> warmUps() {
    return List.of();
  }

  /** Where the player's choice is forbidden, {@code regular} chooses among the rest. */
  private static Player<Choice> adapt(
      fanfold.games.sushigo.engine.Player player, PolicyPlayer regular) {
    return (state, moves, draws) -> {
      SteppedGame game = (SteppedGame) state;
      // These players draw from the position's generator, which a choice must leave as it was.
      SplitMix64 random = game.position().random();
      long before = random.state();
      random.restart(draws.nextLong());
      Choice choice = game.choiceOf(player);
      random.restart(before);
      return moves.contains(choice)
          ? choice
          : game.choiceOf(regular, Card.setOf(moves.stream().map(Choice::card).toList()));
    };
  }
}
