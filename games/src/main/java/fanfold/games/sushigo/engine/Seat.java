package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.table.Table;

/** One seat during a turn: its player, and the pick that the others cannot see yet. */
final class Seat {
  final int number;
  final Table table;
  Player player;

  /** The place in its hand of the card that it has committed to. */
  int place;

  /** What that card will count as, which differs from it only for a special order. */
  Card face = Card.SPECIAL_ORDER;

  Seat(int number, Table table, Player player) {
    this.number = number;
    this.table = table;
    this.player = player;
  }

  /** A special order copies a card that the seat has laid earlier in the round. */
  boolean mayCopy(Card card) {
    return card == Card.SPECIAL_ORDER && table.faces() != 0;
  }
}
