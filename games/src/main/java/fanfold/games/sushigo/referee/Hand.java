package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A hand of cards, in no particular order. A card's position in it, from 0, is its <em>place</em>.
 */
final class Hand {
  private final byte[] cards = new byte[Rules.MAX_HAND_SIZE];
  private int size;

  int size() {
    return size;
  }

  Card at(int place) {
    return Card.of(cards[place]);
  }

  /** The {@link Card#index} of the card at a place. */
  int indexAt(int place) {
    return cards[place];
  }

  /** The set of kinds that it holds. */
  long kinds() {
    return kindsBesides(-1);
  }

  /** The set of kinds that it holds, ignoring the card at one place. */
  long kindsBesides(int taken) {
    long kinds = 0;
    for (int place = 0; place < size; place++) {
      kinds |= place == taken ? 0 : 1L << cards[place];
    }
    return kinds;
  }

  /** The first place that holds this card, which must be in the hand. */
  int placeOf(Card card) {
    int place = 0;
    while (cards[place] != card.index()) {
      place++;
    }
    return place;
  }

  void add(Card card) {
    cards[size++] = (byte) card.index();
  }

  /** Fills an empty hand. */
  void deal(DrawPile drawPile, int count) {
    drawPile.draw(cards, count);
    size = count;
  }

  /** Removes the card at a place, and returns its {@link Card#index}. */
  int remove(int place) {
    int card = cards[place];
    cards[place] = cards[--size];
    return card;
  }

  void returnTo(DrawPile drawPile) {
    while (size > 0) {
      drawPile.putBack(at(--size));
    }
  }

  void copy(Hand other) {
    System.arraycopy(other.cards, 0, cards, 0, cards.length);
    size = other.size;
  }

  /** Its cards, sorted. */
  List<Card> cards() {
    return IntStream.range(0, size).mapToObj(this::at).sorted().toList();
  }
}
