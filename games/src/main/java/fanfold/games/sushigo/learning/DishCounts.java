package fanfold.games.sushigo.learning;

import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;

/** Counts the cards of each dish, up to three. Three sets of dishes are quicker than an array. */
final class DishCounts {
  private int once;
  private int twice;
  private int thrice;

  void clear() {
    once = twice = thrice = 0;
  }

  /** Adds a hand's cards, and returns its set of kinds. */
  long add(Hand hand) {
    long kinds = 0;
    for (int place = 0; place < hand.size(); place++) {
      Card card = hand.at(place);
      int dish = 1 << card.dish().index();
      thrice |= twice & dish;
      twice |= once & dish;
      once |= dish;
      kinds |= card.bit();
    }
    return kinds;
  }

  int upToThree(Dish dish) {
    int index = dish.index();
    return (once >> index & 1) + (twice >> index & 1) + (thrice >> index & 1);
  }
}
