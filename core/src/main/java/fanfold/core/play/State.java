package fanfold.core.play;

import fanfold.core.Draws;
import java.util.List;

/**
 * A game in progress. Seats are numbered from 0. Picks that are made at once are turns whose
 * choices stay hidden until the last. {@code fanfold check} tests what is asked for here.
 *
 * <p>Only one thread uses a state. It must not keep the draws that a method is given.
 *
 * @param <M> a move
 */
public interface State<M> {
  /** How many seats there are. It depends only on the settings. */
  int players();

  /** The seat to move. A seat may move several times in a row. */
  int actor();

  /**
   * The actor's moves, and none once the game is over. A seat that can only pass needs a move for
   * that. Fanfold does not change the list, and does not use it after the next {@link #play}.
   */
  List<M> moves();

  /** Makes one of the moves. Dice are rolled and cards are drawn here. */
  void play(M move, Draws draws);

  /**
   * A seat's score. The highest wins, and a tie shares the win. Before the end, it is the score so
   * far, which may be 0.
   */
  double score(int seat);

  /**
   * A copy that shares nothing that changes, with all that the seat cannot see drawn afresh: other
   * hands, the order of the deck, and hidden picks. A search sees the game only through this.
   */
  State<M> copyFor(int seat, Draws draws);

  /**
   * All that a seat sees, and nothing else, as text for a person. It also tells Fanfold what is
   * hidden, so a game with anything hidden needs it.
   */
  default String view(int seat) {
    return "";
  }
}
