package fanfold.core.internal.play;

import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.Draws;
import fanfold.core.play.Player;
import fanfold.core.play.State;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;

/** The names of the players that know no game, and the two simple ones. */
public final class Players {
  public static final String RANDOM = "random";
  public static final String GREEDY = "greedy";

  private static final String SEARCH = "mcts:";
  private static final int MOST_SIMULATIONS = 1_000_000;
  private static final int MOST_REPLIES = 200;

  private Players() {}

  /** The name of the search with so many simulations a move. */
  public static String search(int simulations) {
    return SEARCH + simulations;
  }

  /** The simulations a move, if the name is that of a search. */
  public static OptionalInt simulationsOf(String name) {
    String word = name.toLowerCase(Locale.ROOT).replace(" ", "");
    if (word.matches("(is)?mcts(\\W?\\d*)") && !word.matches(SEARCH + "\\d+")) {
      throw new BadInput("name a search with its simulations a move, as in " + search(1000));
    }
    return word.startsWith(SEARCH)
        ? OptionalInt.of(
            (int)
                Counts.parse(
                    "the N of mcts:N", word.substring(SEARCH.length()), 1, MOST_SIMULATIONS))
        : OptionalInt.empty();
  }

  /** One player that hands each choice to that of the actor's seat. */
  public static <M> Player<M> bySeat(List<Player<M>> seats) {
    return (state, moves, draws) -> seats.get(state.actor()).choose(state, moves, draws);
  }

  public static <M> M random(State<M> state, List<M> moves, Draws draws) {
    return moves.get(draws.below(moves.size()));
  }

  /**
   * The move after which the actor's lead is greatest, on one guess at what is hidden. Ties are
   * broken at random.
   *
   * @param picksAreHidden if so, a pick scores only once the rivals have picked too
   */
  static <M> M greedy(State<M> state, List<M> moves, Draws draws, boolean picksAreHidden) {
    int seat = state.actor();
    M best = moves.get(0);
    if (moves.size() == 1) {
      return best;
    }
    Standings standings = new Standings(state.players());
    long guess = draws.nextLong();
    Draws luck = Draws.seeded(guess);
    double greatest = Double.NEGATIVE_INFINITY;
    int ties = 0;
    for (M move : moves) {
      luck.restart(guess);
      State<M> copy = state.copyFor(seat, luck);
      copy.play(move, luck);
      for (int left = picksAreHidden ? MOST_REPLIES : 0;
          left > 0 && !copy.moves().isEmpty() && copy.actor() != seat;
          left--) {
        copy.play(random(copy, copy.moves(), luck), luck);
      }
      double lead = standings.read(copy).lead(seat);
      ties = lead > greatest ? 0 : ties;
      if (lead >= greatest && draws.below(++ties) == 0) {
        best = move;
        greatest = lead;
      }
    }
    return best;
  }
}
