package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;

/** A strategy at play. It changes nothing in the position, and looks at no hidden card. */
interface Player {
  /** Draws whatever lots hold for the whole game. */
  default void startGame() {}

  /** Its favourite in a set of kinds. Every action card comes down to this choice. */
  Card choose(Position position, int seat, long kinds);

  /** The place in its hand of the card that it takes. */
  default int pick(Position position, int seat, Hand hand) {
    return hand.placeOf(choose(position, seat, hand.kinds()));
  }

  /** Whether it ever gives up chopsticks or a spoon for a second card. */
  default boolean takesSecondCards() {
    return true;
  }

  /** Its second card, where the rules let it see the others' picks first. */
  default Card chooseAfterReveal(Position position, int seat, Card planned) {
    return planned;
  }
}
