package fanfold.games.sushigo.rules;

import fanfold.core.BadInput;
import fanfold.core.Parameter;
import java.util.List;
import java.util.stream.Collectors;

/** How a seat picks its cards. */
public sealed interface Strategy permits Order, Strategy.Mixture, Strategy.Named {
  /** Several orders, of which a seat draws one for each game. They are written separated by "/". */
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

  /** The order in a list if this is an order, a mixture's orders, and otherwise none. */
  default List<Order> orders() {
    return this instanceof Order order ? List.of(order) : List.of();
  }

  /** Whether it plays by the weights of {@code regular}. */
  default boolean usesWeights() {
    return this == Named.REGULAR || this == Named.EXPERT;
  }

  /** The built-in strategies, which are selected by name. */
  enum Named implements Strategy {
    /** Takes a uniformly random card of the hand. */
    RANDOM,
    /** Plays by an order that is shuffled for each game. */
    RANDOM_ORDER,
    /** Takes the card that would score most if the game ended now. */
    GREEDY,
    /** Guesses the unseen hands, and takes the card that does best when the round is played out. */
    LOOKAHEAD,
    /** Takes the card that a policy learnt by self-play scores highest. */
    REGULAR,
    /** Plays each pick out by that policy, and solves the endgame of two players. */
    EXPERT;

    /** Whether it searches, which makes a game take about a thousand times as long. */
    public boolean searches() {
      return this == LOOKAHEAD || this == EXPERT;
    }

    @Override
    public String toString() {
      return Parameter.wordFor(this);
    }
  }
}
