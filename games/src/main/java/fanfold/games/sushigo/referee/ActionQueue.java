package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.random.SplitMix64;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;

/**
 * The actions of a turn that wait for their printed numbers: chopsticks, spoons, menus and takeout
 * boxes, which is also how those cards sort. Which copy of a card a player has is luck, so a lot
 * stands for its number among the copies.
 */
final class ActionQueue {
  // An action is a number whose bytes are its card, the lot, its seat and the card that it wants.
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

  /** Moves on to the action with the lowest number, if any is left. */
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
