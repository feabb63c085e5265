package fanfold.games.sushigo.random;

import static fanfold.games.sushigo.circuit.Planes.WORDS;

import fanfold.core.Block;
import fanfold.core.Digits;
import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.rules.Rules;

/**
 * The random numbers that deal one {@linkplain Planes#STRIPE stripe} of games, each from a single
 * pile. The referee and the kernel both deal from them.
 *
 * <p>The pile starts sorted. Each card is taken from an exactly uniform <em>place</em> among the
 * remaining cards. The cards before it move up to close the gap, so the rest stays sorted. Seat 0
 * gets the first hand, seat 1 the next, and so on through all rounds.
 *
 * <p>A place is stored in a byte, so a word holds eight games, in the layout of {@link Planes}. The
 * byte's top bit is set, so that a subtraction never borrows from a neighbouring game.
 *
 * <p>The numbers are made as in {@link Digits}, but for two games at once. Each half of a random
 * word is read as a fraction and multiplied by a bound. The product's integer part is the draw, and
 * its fractional part is used for the next draw.
 */
public final class Shuffle {
  /** Multiplying a small number by this copies it into all eight bytes of a word. */
  public static final long EACH_BYTE = 0x0101_0101_0101_0101L;

  private static final int TOP_BIT = 0x80;
  private static final long EACH_HALF = 0x0000_0001_0000_0001L;

  /** 1 in fixed point. With 25 bits for the fraction, half a word has 7 for the integer part. */
  private static final int ONE = 1 << 25;

  private static final long FRACTIONS = (ONE - 1) * EACH_HALF;
  private static final int DRAWS_PER_FRACTION = 3;

  private final int cards;
  private final int length;
  private final long[][] places;

  /** Requires rules for which {@link #suits} is true. */
  public Shuffle(Rules rules) {
    cards = rules.deck().size();
    length = rules.rounds() * rules.players() * rules.handSize();
    places = new long[Math.ceilDiv(length, DRAWS_PER_FRACTION) * DRAWS_PER_FRACTION][WORDS];
  }

  /** Whether the rules deal from one pile of at most 128 cards. Others use a {@link DrawPile}. */
  public static boolean suits(Rules rules) {
    return !rules.reshuffles() && rules.deck().size() <= TOP_BIT;
  }

  public static Draws drawsOf(Block block) {
    return block.draws("deals");
  }

  /** Draws for the next stripe of the block. */
  public void next(Draws draws) {
    for (int dealt = 0; dealt < length; dealt += DRAWS_PER_FRACTION) {
      drawThree(draws, dealt);
    }
  }

  /**
   * For every game of the stripe, the place of the card that is dealt after {@code dealt} others.
   */
  public long[] places(int dealt) {
    return places[dealt];
  }

  /** One game's value in {@link #places}. The game must be in the current stripe. */
  public int place(int dealt, int game) {
    return (int) (places[dealt][game % WORDS] >>> Planes.byteShiftOf(game)) & (TOP_BIT - 1);
  }

  /** How many cards a game deals. */
  public int length() {
    return length;
  }

  private void drawThree(Draws draws, int dealt) {
    long[] first = places[dealt], second = places[dealt + 1], third = places[dealt + 2];
    long firstBound = cardsLeft(dealt),
        secondBound = cardsLeft(dealt + 1),
        thirdBound = cardsLeft(dealt + 2);
    long start = (TOP_BIT + dealt) * EACH_BYTE;
    // Rejection sampling keeps the draws exactly uniform. A word is drawn again if any final
    // fraction is below ONE modulo the product of the bounds. Adding this offset to an acceptable
    // fraction carries into the integer part.
    long acceptOffset = (ONE - ONE % (firstBound * secondBound * thirdBound)) * EACH_HALF;
    for (int word = 0; word < WORDS; ) {
      long a = fraction(draws.nextLong()) * firstBound;
      long b = fraction(draws.nextLong()) * firstBound;
      long c = fraction(draws.nextLong()) * firstBound;
      long d = fraction(draws.nextLong()) * firstBound;
      first[word] = start + packIntegerParts(a, b, c, d);
      a = fraction(a) * secondBound;
      b = fraction(b) * secondBound;
      c = fraction(c) * secondBound;
      d = fraction(d) * secondBound;
      second[word] = start + EACH_BYTE + packIntegerParts(a, b, c, d);
      a = fraction(a) * thirdBound;
      b = fraction(b) * thirdBound;
      c = fraction(c) * thirdBound;
      d = fraction(d) * thirdBound;
      third[word] = start + 2 * EACH_BYTE + packIntegerParts(a, b, c, d);
      long accepted =
          (fraction(a) + acceptOffset)
              & (fraction(b) + acceptOffset)
              & (fraction(c) + acceptOffset)
              & (fraction(d) + acceptOffset);
      word += integerPart(accepted) == ONE * EACH_HALF ? 1 : 0;
    }
  }

  // The last three draws may go past the end of the pile.
  private long cardsLeft(int dealt) {
    return Math.max(1, cards - dealt);
  }

  private static long fraction(long products) {
    return products & FRACTIONS;
  }

  private static long integerPart(long products) {
    return products & ~FRACTIONS;
  }

  /** Packs the eight integer parts into one word, a byte each. */
  private static long packIntegerParts(long a, long b, long c, long d) {
    return (integerPart(a) | integerPart(b) >>> 8 | integerPart(c) >>> 16 | integerPart(d) >>> 24)
        >>> 1;
  }
}
