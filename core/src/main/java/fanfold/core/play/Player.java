package fanfold.core.play;

import fanfold.core.Draws;
import fanfold.core.Parameter;
import java.util.List;

/**
 * Chooses a seat's moves. Every game has {@code random}, {@code greedy} and {@code mcts:N}, and may
 * add its {@linkplain Game#ownPlayers own}.
 *
 * <pre>{@code
 * Player<Move> holdAt20 = (state, moves, draws) -> ((Race) state).turn < 20 ? ROLL : HOLD;
 * }</pre>
 *
 * @param <M> a move
 */
@FunctionalInterface
public interface Player<M> {
  /** Who plays a game's trials: one name for all seats, or one for each, with commas between. */
  Parameter<String> PARAMETER = Parameter.text("fanfold.player", "Who plays.", "");

  /**
   * Returns one of the moves. The state is the real one, so the player must not change it, or look
   * at what the actor cannot see. A choice must not depend on earlier games.
   *
   * @param moves the state's moves, or fewer where the balance report forbids a kind. If the player
   *     returns a forbidden move all the same, {@code greedy} chooses for it.
   */
  M choose(State<M> state, List<M> moves, Draws draws);
}
