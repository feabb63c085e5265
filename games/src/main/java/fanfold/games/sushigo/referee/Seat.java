package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import org.jspecify.annotations.Nullable;

/** One seat's state during a turn: its player, its cards and its pick. */
final class Seat {
  final int number;
  final Table table;
  final Hand hand;
  Player player;

  /**
   * The seat with the next number. The JIT sets up a short loop faster over links than an array.
   */
  @Nullable Seat next;

  /** Those of chopsticks and spoons that it ever uses, as a set of kinds. */
  long utensils;

  /** The place in its hand of the card that it has committed to. */
  int place;

  /** The card to copy, if the pick is a special order. */
  Card original = Card.SPECIAL_ORDER;

  /** How many cards it laid in this round's earlier turns. */
  int laidEarlier;

  Seat(Position position, int number, Player player) {
    this.number = number;
    this.player = player;
    table = position.table(number);
    hand = position.hand(number);
  }

  /** The slots that it filled in this round's earlier turns. */
  int earlierSlots() {
    return (1 << laidEarlier) - 1;
  }

  /** The card that it has committed to, which is still in its hand. */
  Card pick() {
    return hand.at(place);
  }

  /** The card that the pick will count as. */
  Card face() {
    return pick() == Card.SPECIAL_ORDER ? original : pick();
  }
}
