package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;

/** Makes a seat's choices. It must not change the position or look at hidden cards. */
public interface Player {
  /** Makes any random choices that last for the whole game. */
  default void startGame() {}

  /** Chooses the best card from a set of kinds. Action cards use this for their choices too. */
  Card choose(Position position, int seat, long kinds);

  /** The place in its hand of the card that it takes. */
  default int pick(Position position, int seat, Hand hand) {
    return hand.placeOf(choose(position, seat, hand.kinds()));
  }

  /** Chooses a second card, with the first one laid. Choosing chopsticks means keeping them. */
  default Card chooseSecond(Position position, int seat, long kinds) {
    return choose(position, seat, kinds);
  }

  /** Chooses the card to ask for with a spoon. Choosing the spoon means keeping it. */
  default Card chooseToAskFor(Position position, int seat, long kinds) {
    return choose(position, seat, kinds);
  }

  /** Whether it ever uses chopsticks or a spoon. */
  default boolean takesSecondCards() {
    return true;
  }

  /** Chooses the second card for chopsticks again, if the rules reveal the other picks first. */
  default Card chooseAfterReveal(Position position, int seat, Card planned) {
    return planned;
  }
}
