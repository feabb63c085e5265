package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;

/** The answer to a {@link Question}, which is a move of a {@link SteppedGame}. */
public record Choice(Question.Kind kind, Card card) {
  /** Whether the seat gets this card, out of a hand or a menu that it sees. */
  public boolean takesTheCard() {
    return switch (kind) {
      case PICK, SECOND_CARD_AGAIN, ORDER -> true;
      case SECOND_CARD -> card != Card.CHOPSTICKS;
      case COPY, ASK_FOR, LATE_COPY -> false;
    };
  }

  @Override
  public String toString() {
    return switch (kind) {
      case PICK -> card.toString();
      case COPY, LATE_COPY -> "copy " + card;
      case SECOND_CARD, SECOND_CARD_AGAIN -> takesTheCard() ? "also " + card : "keep " + card;
      case ASK_FOR -> (card == Card.SPOON ? "keep " : "ask for ") + card;
      case ORDER -> "order " + card;
    };
  }
}
