package fanfold.games.sushigo.rules;

import java.util.List;
import java.util.Locale;

/** How a seat picks its cards. */
public sealed interface Strategy permits Order, Strategy.Chance {
  /** Strategies that leave it to chance. */
  enum Chance implements Strategy {
    /** Each turn, any card of the hand, all equally likely. */
    RANDOM,
    /** An order that is shuffled anew for each game. */
    RANDOM_ORDER;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** Reads {@code random}, {@code random-order} or an order. */
  static Strategy parse(String text, Rules rules) {
    for (Chance chance : Chance.values()) {
      if (Order.letters(text).equals(Order.letters(chance.toString()))) {
        return chance;
      }
    }
    return Order.parse(text, rules, List.of(Chance.values()));
  }
}
