package fanfold.games.sushigo.random;

import static fanfold.games.sushigo.circuit.Planes.WORDS;

import fanfold.core.Block;
import fanfold.core.Digits;
import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.rules.Rules;

/**
 * The draws that deal a stripe of games from one pile each, which the referee and the kernel read
 * alike. The pile starts sorted. Each card is taken from an exactly uniform place among those that
 * are left, and the cards before it close the gap, so the rest stays sorted. Seat 0 gets the first
 * hand, seat 1 the next, and so on, round after round.
 *
 * <p>A place is a byte, so that a word holds eight games, as {@link Planes} lays them out. Its top
 * bit is set, so that subtracting a place from it borrows from no other game.
 *
 * <p>The draws are made as in {@link Digits}, but for two games at once. Each half of a random word
 * is a fraction. Times a bound, it has a draw as its whole part and the next fraction as its rest.
 */
public final class Shuffle {
  /** Times a small number, this is that number for each of the eight games. */
  public static final long EACH_BYTE = 0x0101_0101_0101_0101L;

  private static final int TOP_BIT = 0x80;
  private static final long EACH_HALF = 0x0000_0001_0000_0001L;

  /** What a fraction is out of. That leaves seven bits for a whole part. */
  private static final int ONE = 1 << 25;

  private static final long FRACTIONS = (ONE - 1) * EACH_HALF;
  private static final int DRAWS_PER_FRACTION = 3;

  private final int cards;
  private final int length;
  private final long[][] places;

  /** The rules must {@linkplain #suits suit} it. */
  public Shuffle(Rules rules) {
    cards = rules.deck().size();
    length = rules.rounds() * rules.players() * rules.handSize();
    places = new long[Math.ceilDiv(length, DRAWS_PER_FRACTION) * DRAWS_PER_FRACTION][WORDS];
  }

  /** Whether a game is dealt from one small pile. Any other is dealt by its {@link DrawPile}. */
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

  /** Where all the stripe's games take the card that is dealt after so many others. */
  public long[] places(int dealt) {
    return places[dealt];
  }

  /** The same for one game of the block, which must be in this stripe. */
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
    // Refusing the rests below the remainder leaves equally many fractions for each outcome.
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

  /** The eight whole parts, a byte each. */
  private static long packIntegerParts(long a, long b, long c, long d) {
    return (integerPart(a) | integerPart(b) >>> 8 | integerPart(c) >>> 16 | integerPart(d) >>> 24)
        >>> 1;
  }
}
