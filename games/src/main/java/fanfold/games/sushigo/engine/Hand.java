package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A hand of cards, in no particular order. A card's position in it, from 0, is its <em>place</em>.
 *
 * <p>The cards are a stack of six-bit {@linkplain Card#index indexes}, with the last place in the
 * lowest bits. Ten fit in one word, so only house rules need the second. Unused bits are set.
 */
public final class Hand {
  private static final int BITS = 6;
  private static final int MASK = (1 << BITS) - 1;
  private static final int PER_WORD = Long.SIZE / BITS;
  private static final int DEEPEST = BITS * (PER_WORD - 1);
  private static final int PLACE_BITS = 4;
  private static final long EMPTY = -1;
  private static final long UNUSED = EMPTY << (BITS * PER_WORD);
  private static final long EACH_CARD = ~UNUSED / MASK;
  private static final long HIGH_BITS = EACH_CARD << (BITS - 1);

  private long top = EMPTY;
  private long bottom = EMPTY;
  private int size;

  /** Moves the cards of each hand to the next, and the last's to the first. All are one size. */
  public static void pass(Hand[] hands) {
    Hand last = hands[hands.length - 1];
    long top = last.top;
    long bottom = last.bottom;
    for (Hand hand : hands) {
      long nextTop = hand.top;
      long nextBottom = hand.bottom;
      hand.top = top;
      hand.bottom = bottom;
      top = nextTop;
      bottom = nextBottom;
    }
  }

  public int size() {
    return size;
  }

  public Card at(int place) {
    return Card.of(indexAt(place));
  }

  /** The {@link Card#index} of the card at a place. */
  public int indexAt(int place) {
    int depth = size - 1 - place;
    return (int) (depth < PER_WORD ? top >> shiftOf(depth) : bottom >> shiftOf(depth - PER_WORD))
        & MASK;
  }

  public int count(Card card) {
    return count(card.index());
  }

  /** The set of kinds that it holds. */
  public long kinds() {
    return kindsIn(top) | (size > PER_WORD ? kindsIn(bottom) : 0);
  }

  /** The set of kinds that it holds, ignoring the card at one place. */
  public long kindsBesides(int taken) {
    int card = indexAt(taken);
    return kinds() & ~((count(card) == 1 ? 1L : 0) << card);
  }

  /** The first place that holds this card, which must be in the hand. */
  public int placeOf(Card card) {
    long inBottom = size > PER_WORD ? matches(bottom, card.index()) : 0;
    return size
        - (inBottom == 0 ? depthOf(matches(top, card.index())) : PER_WORD + depthOf(inBottom));
  }

  /** The first place whose card has the least rank. */
  public int placeOfLeast(int[] ranks) {
    int least = leastIn(top, size, ranks);
    if (size > PER_WORD) {
      least = Math.min(least, leastIn(bottom, size - PER_WORD, ranks));
    }
    return least & ((1 << PLACE_BITS) - 1);
  }

  public void add(Card card) {
    if (size++ >= PER_WORD) {
      bottom = bottom << BITS | (top >> DEEPEST & MASK);
    }
    top = top << BITS | card.index() | UNUSED;
  }

  /** Fills an empty hand. */
  public void deal(DrawPile drawPile, int count) {
    bottom = count > PER_WORD ? filled(drawPile, count - PER_WORD) : EMPTY;
    top = filled(drawPile, Math.min(count, PER_WORD));
    size = count;
  }

  /**
   * Removes the card at a place, and returns its {@link Card#index}. The last card takes its place.
   */
  public int remove(int place) {
    if (size > PER_WORD) {
      return removeFromTwoWords(place);
    }
    int depth = --size - place;
    int card = (int) (top >> shiftOf(depth)) & MASK;
    top = withCard(top, depth, top) >> BITS;
    return card;
  }

  public void returnTo(DrawPile drawPile) {
    while (size > 0) {
      drawPile.putBack(Card.of(remove(size - 1)));
    }
  }

  public void copy(Hand other) {
    top = other.top;
    bottom = other.bottom;
    size = other.size;
  }

  /** Its cards, sorted. */
  public List<Card> cards() {
    return IntStream.range(0, size).mapToObj(this::at).sorted().toList();
  }

  private int removeFromTwoWords(int place) {
    int card = indexAt(place);
    int depth = --size - place;
    if (depth < PER_WORD) {
      top = withCard(top, depth, top);
    } else {
      bottom = withCard(bottom, depth - PER_WORD, top);
    }
    top = withCard(top >> BITS, PER_WORD - 1, bottom);
    bottom >>= BITS;
    return card;
  }

  private int count(int card) {
    return Long.bitCount(matches(top, card) | matches(bottom, card) >>> 1);
  }

  private static int shiftOf(int depth) {
    return BITS * depth;
  }

  /** The word with the card at one depth replaced by the lowest card of another word. */
  private static long withCard(long word, int depth, long other) {
    return word ^ (((word >> shiftOf(depth)) ^ other) & MASK) << shiftOf(depth);
  }

  private static long filled(DrawPile drawPile, int count) {
    long word = EMPTY;
    for (int dealt = 0; dealt < count; dealt++) {
      word = word << BITS | drawPile.drawIndex();
    }
    return word;
  }

  /** The least rank, with its place in the low bits. */
  private static int leastIn(long word, int cards, int[] ranks) {
    int least = Integer.MAX_VALUE;
    int place = cards;
    for (long rest = word; rest != EMPTY; rest >>= BITS) {
      least = Math.min(least, (ranks[(int) rest & MASK] << PLACE_BITS) | --place);
    }
    return least;
  }

  /** A shift uses only the low six bits of its distance, so an unused place sets the top bit. */
  private static long kindsIn(long word) {
    long kinds = 0;
    for (int depth = 0; depth < PER_WORD; depth++) {
      kinds |= 1L << (word >> shiftOf(depth));
    }
    return kinds & Long.MAX_VALUE;
  }

  /** The high bit of each place that holds this card. The addition sets it in any other place. */
  private static long matches(long word, int card) {
    long differences = word ^ (card * EACH_CARD);
    return ~(((differences & ~HIGH_BITS) + ~(HIGH_BITS | UNUSED)) | differences) & HIGH_BITS;
  }

  /** How many places of a word lie at or above the deepest match. */
  private static int depthOf(long matches) {
    return (Long.SIZE - Long.numberOfLeadingZeros(matches)) / BITS;
  }
}
