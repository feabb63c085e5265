package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;

/**
 * A choice that a turn waits for. Its answer is a card.
 *
 * @param card the second card that was planned, if the question is to choose it again after the
 *     reveal
 */
public record Question(Kind kind, int seat, Card card) {
  /** What is asked, in the order in which a turn can ask it. */
  public enum Kind {
    PICK,
    /** What the special order that it picked copies. */
    COPY,
    /** The card to take with chopsticks. Chopsticks as the answer keeps them. */
    SECOND_CARD,
    /** The card to ask for with a spoon. The spoon as the answer keeps it. */
    ASK_FOR,
    SECOND_CARD_AGAIN,
    /** One of the cards that a menu drew. */
    ORDER,
    /** What a special order copies if the seat got it by chopsticks, a spoon or a menu. */
    LATE_COPY
  }

  Question(Kind kind, Seat seat) {
    this(kind, seat.number, Card.CHOPSTICKS);
  }
}
