package fanfold.games.sushigo.rules;

import fanfold.core.BadInput;
import fanfold.core.Parameter;
import java.util.List;
import java.util.stream.Collectors;

/** How a seat picks its cards. */
public sealed interface Strategy permits Order, Strategy.Mixture, Strategy.Named {
  /** Orders, of which a seat draws one for each game. They are written with / between. */
  record Mixture(List<Order> orders) implements Strategy {
    public static final int MAX_ORDERS = 16;

    public Mixture {
      if (orders.size() > MAX_ORDERS) {
        throw new BadInput("an opponent mixes at most " + MAX_ORDERS + " orders");
      }
    }

    @Override
    public String toString() {
      return orders.stream().map(Order::toString).collect(Collectors.joining("/"));
    }
  }

  /** The orders that it may play by. */
  default List<Order> orders() {
    return this instanceof Order order ? List.of(order) : List.of();
  }

  /** The strategies that need no list. */
  enum Named implements Strategy {
    /** Each turn one card of the hand, all equally likely. */
    RANDOM,
    /** An order that is shuffled anew for each game. */
    RANDOM_ORDER,
    /** The card that scores most if the game ends now. */
    GREEDY,
    /** The card that does best when the round is played out, with the unseen hands guessed. */
    LOOKAHEAD;

    @Override
    public String toString() {
      return Parameter.wordFor(this);
    }
  }
}
