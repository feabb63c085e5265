package fanfold.core.play;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Model;
import fanfold.core.Parameter;
import fanfold.core.Settings;
import fanfold.core.Sheet;
import fanfold.core.internal.play.Variant;
import java.util.List;
import java.util.Map;

/**
 * The rules of a game in which seats take turns. Only {@link #name} and {@link #start} have no
 * default.
 *
 * <pre>{@code
 * public final class Pig implements Game<Pig.Move> {
 *   public enum Move { ROLL, HOLD }
 *   public String name() { return "pig"; }
 *   public State<Move> start(Settings settings, Draws draws) { return new Race(); }
 * }
 * }</pre>
 *
 * <p>A game is a {@link Model} whose trial is one game between the {@linkplain Player#PARAMETER
 * chosen players}. So it must have no mutable fields, and take all randomness from the draws that
 * it is given.
 *
 * @param <M> a move, with {@code equals} and {@code toString}: an enum, a record or an {@code
 *     Integer}
 */
public interface Game<M> extends Model {
  /** The rules that can be varied. By default there are none. */
  @Override
  default List<Parameter<?>> parameters() {
    return List.of();
  }

  /**
   * Sets up and deals a new game.
   *
   * @throws BadInput if the settings conflict
   */
  State<M> start(Settings settings, Draws draws);

  /**
   * The name under which the balance report groups a move with others, such as that of its card. By
   * default each move is its own kind. The report leaves out a move whose kind is empty.
   */
  default String kindOf(M move) {
    return String.valueOf(move);
  }

  /**
   * Players for this game alone, by name. It is called for each seat of each batch, so a player may
   * keep scratch space.
   */
  default Map<String, Player<M>> ownPlayers(Settings settings) {
    return Map.of();
  }

  /**
   * Who plays where none is named. If it is empty, that is a search that suits the game's speed.
   */
  default String usualPlayer() {
    return "";
  }

  /**
   * Records the win shares {@code seat1}, {@code seat2} and so on, the chance of a {@code draw},
   * the number of {@code moves}, and the scores {@code score1}, {@code score2} and so on.
   */
  @Override
  default Trial setUp(Settings settings, Sheet sheet) {
    return new Variant<>(this, settings).trial(sheet);
  }
}
