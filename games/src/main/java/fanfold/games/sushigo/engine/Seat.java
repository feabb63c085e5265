package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.table.Table;
import org.jspecify.annotations.Nullable;

/** One seat's state during a turn: its player, its cards and its pick. */
public final class Seat {
  public final int number;
  public final Table table;
  public final Hand hand;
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

  public Seat(Position position, int number, Player player) {
    this.number = number;
    this.player = player;
    table = position.table(number);
    hand = position.hand(number);
  }

  /** The slots that it filled in this round's earlier turns. */
  public int earlierSlots() {
    return (1 << laidEarlier) - 1;
  }

  /** The card that it has committed to, which is still in its hand. */
  public Card pick() {
    return hand.at(place);
  }

  /** The card that the pick will count as. */
  public Card face() {
    return pick() == Card.SPECIAL_ORDER ? original : pick();
  }
}
