package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A hand of cards, in no particular order. A card's position in it, from 0, is its <em>place</em>.
 * The places are the bytes of two words, so that finding a card needs no loop.
 */
final class Hand {
  private static final long EACH_BYTE = 0x0101_0101_0101_0101L;
  private static final long TOP_BITS = EACH_BYTE << 7;

  /** What an unused place holds. It is no card's index. */
  private static final int NO_CARD = 0x7F;

  private final long[] words = {NO_CARD * EACH_BYTE, NO_CARD * EACH_BYTE};
  private long kinds;
  private int size;

  int size() {
    return size;
  }

  Card at(int place) {
    return Card.of(indexAt(place));
  }

  /** The {@link Card#index} of the card at a place. */
  int indexAt(int place) {
    return (int) (words[place >> 3 & 1] >>> (place * Byte.SIZE)) & NO_CARD;
  }

  int count(Card card) {
    return count(card.index());
  }

  /** The set of kinds that it holds. */
  long kinds() {
    return kinds;
  }

  /** The set of kinds that it holds, ignoring the card at one place. */
  long kindsBesides(int taken) {
    int card = indexAt(taken);
    return kinds & ~((count(card) == 1 ? 1L : 0) << card);
  }

  /** The first place that holds this card, which must be in the hand. */
  int placeOf(Card card) {
    int inFirst = Long.numberOfTrailingZeros(matches(words[0], card.index()));
    int inSecond = Long.numberOfTrailingZeros(matches(words[1], card.index()));
    // The first word gives 64 if it has no match, and only then does the second count.
    return (inFirst + (inFirst >> 6) * inSecond) >> 3;
  }

  void add(Card card) {
    add(card.index());
  }

  /** Fills an empty hand. */
  void deal(DrawPile drawPile, int count) {
    for (int i = 0; i < count; i++) {
      add(drawPile.drawIndex());
    }
  }

  /**
   * Removes the card at a place, and returns its {@link Card#index}. The last card takes its place.
   */
  int remove(int place) {
    int card = indexAt(place);
    kinds = kindsBesides(place);
    set(place, indexAt(--size));
    set(size, NO_CARD);
    return card;
  }

  void returnTo(DrawPile drawPile) {
    while (size > 0) {
      drawPile.putBack(Card.of(remove(size - 1)));
    }
  }

  void copy(Hand other) {
    words[0] = other.words[0];
    words[1] = other.words[1];
    kinds = other.kinds;
    size = other.size;
  }

  /** Its cards, sorted. */
  List<Card> cards() {
    return IntStream.range(0, size).mapToObj(this::at).sorted().toList();
  }

  private void add(int card) {
    set(size++, card);
    kinds |= 1L << card;
  }

  private void set(int place, int card) {
    words[place >> 3 & 1] ^= (long) (indexAt(place) ^ card) << (place * Byte.SIZE);
  }

  private int count(int card) {
    return Long.bitCount(matches(words[0], card) | matches(words[1], card) >>> 1);
  }

  /**
   * The top bit of each byte that holds this card. Adding 127 carries into that bit in any other
   * byte.
   */
  private static long matches(long word, int card) {
    return ~((word ^ (card * EACH_BYTE)) + ~TOP_BITS) & TOP_BITS;
  }
}
