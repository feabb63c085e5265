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
  static final int NO_CARD = 0x7F;

  private static final long EMPTY = NO_CARD * EACH_BYTE;

  private long firstEight = EMPTY;
  private long lastEight = EMPTY;
  private int size;

  /** Moves the cards of each hand to the next, and the last's to the first. */
  static void pass(Hand[] hands) {
    Hand last = hands[hands.length - 1];
    long firstEight = last.firstEight;
    long lastEight = last.lastEight;
    int size = last.size;
    for (Hand hand : hands) {
      long nextFirst = hand.firstEight;
      long nextLast = hand.lastEight;
      int nextSize = hand.size;
      hand.firstEight = firstEight;
      hand.lastEight = lastEight;
      hand.size = size;
      firstEight = nextFirst;
      lastEight = nextLast;
      size = nextSize;
    }
  }

  int size() {
    return size;
  }

  Card at(int place) {
    return Card.of(indexAt(place));
  }

  /** The {@link Card#index} of the card at a place. */
  int indexAt(int place) {
    return (int) ((place < Long.BYTES ? firstEight : lastEight) >>> (place * Byte.SIZE)) & NO_CARD;
  }

  int count(Card card) {
    return count(card.index());
  }

  /** The set of kinds that it holds. */
  long kinds() {
    return kindsIn(firstEight) | (size > Long.BYTES ? kindsIn(lastEight) : 0);
  }

  /** The set of kinds that it holds, ignoring the card at one place. */
  long kindsBesides(int taken) {
    int card = indexAt(taken);
    return kinds() & ~((count(card) == 1 ? 1L : 0) << card);
  }

  /** The first place that holds this card, which must be in the hand. */
  int placeOf(Card card) {
    return placeOf(card.index());
  }

  int placeOf(int card) {
    long inFirst = matches(firstEight, card);
    return inFirst != 0
        ? Long.numberOfTrailingZeros(inFirst) >> 3
        : Long.BYTES + (Long.numberOfTrailingZeros(matches(lastEight, card)) >> 3);
  }

  /** The least of its cards' ranks. They end with a high rank for {@link #NO_CARD}. */
  int least(int[] ranks) {
    int least = leastIn(firstEight, ranks);
    return size > Long.BYTES ? Math.min(least, leastIn(lastEight, ranks)) : least;
  }

  void add(Card card) {
    add(card.index());
  }

  /** Fills an empty hand. */
  void deal(DrawPile drawPile, int count) {
    firstEight = filled(drawPile, Math.min(count, Long.BYTES));
    lastEight = filled(drawPile, count - Long.BYTES);
    size = count;
  }

  /**
   * Removes the card at a place, and returns its {@link Card#index}. The last card takes its place.
   */
  int remove(int place) {
    if (size <= Long.BYTES) {
      return removeFromFirstEight(place * Byte.SIZE, --size * Byte.SIZE);
    }
    int card = indexAt(place);
    int last = indexAt(--size);
    replace(place, card, last);
    replace(size, last, NO_CARD);
    return card;
  }

  void returnTo(DrawPile drawPile) {
    while (size > 0) {
      drawPile.putBack(Card.of(remove(size - 1)));
    }
  }

  void copy(Hand other) {
    firstEight = other.firstEight;
    lastEight = other.lastEight;
    size = other.size;
  }

  /** Its cards, sorted. */
  List<Card> cards() {
    return IntStream.range(0, size).mapToObj(this::at).sorted().toList();
  }

  private void add(int card) {
    replace(size++, NO_CARD, card);
  }

  private int removeFromFirstEight(int shift, int lastShift) {
    long word = firstEight;
    long card = word >>> shift & NO_CARD;
    long last = word >>> lastShift & NO_CARD;
    firstEight = (word ^ (card ^ last) << shift) | (long) NO_CARD << lastShift;
    return (int) card;
  }

  private static long filled(DrawPile drawPile, int count) {
    long word = EMPTY;
    for (int place = 0; place < count; place++) {
      word ^= (long) (NO_CARD ^ drawPile.drawIndex()) << (place * Byte.SIZE);
    }
    return word;
  }

  private static int leastIn(long word, int[] ranks) {
    // A mask of the array's length spares the bounds checks.
    int mask = ranks.length - 1;
    int least = Integer.MAX_VALUE;
    for (int place = 0; place < Long.BYTES; place++) {
      least = Math.min(least, ranks[(int) (word >>> (place * Byte.SIZE)) & mask]);
    }
    return least;
  }

  private void replace(int place, int card, int other) {
    long change = (long) (card ^ other) << (place * Byte.SIZE);
    if (place < Long.BYTES) {
      firstEight ^= change;
    } else {
      lastEight ^= change;
    }
  }

  /** A shift uses only the low six bits of its distance, so an unused place sets the top bit. */
  private static long kindsIn(long word) {
    long kinds = 0;
    for (int place = 0; place < Long.BYTES; place++) {
      kinds |= 1L << (word >>> (place * Byte.SIZE));
    }
    return kinds & Long.MAX_VALUE;
  }

  private int count(int card) {
    return Long.bitCount(matches(firstEight, card) | matches(lastEight, card) >>> 1);
  }

  /**
   * The top bit of each byte that holds this card. Adding 127 carries into that bit in any other
   * byte.
   */
  private static long matches(long word, int card) {
    return ~((word ^ (card * EACH_BYTE)) + ~TOP_BITS) & TOP_BITS;
  }
}
