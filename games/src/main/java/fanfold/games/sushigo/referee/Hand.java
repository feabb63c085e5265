package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Cards that pass from seat to seat. */
final class Hand {
  private final byte[] copies = new byte[Card.KINDS];
  private long kinds;

  /** The set of kinds that it holds. */
  long kinds() {
    return kinds;
  }

  /** The same once this card is taken. */
  long kindsWithout(Card card) {
    return copies[card.index()] > 1 ? kinds : kinds & ~card.bit();
  }

  /** The card at a position in the sorted hand. */
  Card at(int position) {
    long rest = kinds;
    for (int left = position; (left -= copies[Long.numberOfTrailingZeros(rest)]) >= 0; ) {
      rest &= rest - 1;
    }
    return Card.firstOf(rest);
  }

  void add(Card card) {
    copies[card.index()]++;
    kinds |= card.bit();
  }

  void remove(Card card) {
    // Without a branch, which nothing could predict: the bit goes when no copies are left.
    long gone = (--copies[card.index()] - 1L) >>> (Long.SIZE - 1);
    kinds ^= gone << card.index();
  }

  void copy(Hand other) {
    System.arraycopy(other.copies, 0, copies, 0, Card.KINDS);
    kinds = other.kinds;
  }

  List<Card> cards() {
    List<Card> cards = new ArrayList<>();
    for (Card card : Card.values()) {
      cards.addAll(Collections.nCopies(copies[card.index()], card));
    }
    return List.copyOf(cards);
  }
}
