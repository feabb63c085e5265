package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.random.SplitMix64;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;

/**
 * The pending actions of a turn. The rulebook resolves them by the numbers printed on the cards:
 * chopsticks, then spoons, menus and takeout boxes, which is also their order in {@link Card}.
 * Copies of a card are not told apart here, so a random number decides between them.
 */
final class ActionQueue {
  // An action is packed into a long that sorts by priority. From the top, it holds the card, the
  // random tie-break, the seat and the wanted card.
  private static final int CARD_SHIFT = 56;
  private static final int TIE_BREAK_SHIFT = 16;
  private static final int SEAT_SHIFT = 8;

  private final long[] waiting = new long[2 * Rules.MAX_PLAYERS];
  private int size;
  private long current;

  void add(Card card, SplitMix64 random, int seat, Card wanted) {
    long tieBreak = random.below(Integer.MAX_VALUE);
    long action =
        (long) card.index() << CARD_SHIFT
            | tieBreak << TIE_BREAK_SHIFT
            | seat << SEAT_SHIFT
            | wanted.index();
    int place = size++;
    for (; place > 0 && waiting[place - 1] < action; place--) {
      waiting[place] = waiting[place - 1];
    }
    waiting[place] = action;
  }

  /** Moves to the next action to resolve. Returns false if there is none. */
  boolean advance() {
    if (size == 0) {
      return false;
    }
    current = waiting[--size];
    return true;
  }

  Card card() {
    return Card.of((byte) (current >> CARD_SHIFT));
  }

  int seat() {
    return (byte) (current >> SEAT_SHIFT);
  }

  Card wanted() {
    return Card.of((byte) current);
  }
}
