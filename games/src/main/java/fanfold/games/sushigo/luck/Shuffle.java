package fanfold.games.sushigo.luck;

import static fanfold.games.sushigo.circuit.Planes.WORDS;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/**
 * The draws that deal a stripe of games from one pile each, which the referee and the kernel read
 * alike. The pile starts sorted. Each card is taken from an exactly uniform place among those that
 * are left, and the cards before it close the gap, so the rest stays sorted. Seat 0 gets the first
 * hand, seat 1 the next, and so on, round after round.
 *
 * <p>A place is a byte, so that a word holds eight games, as {@link Planes} lays them out. Its top
 * bit is set, so that subtracting a place from it borrows from no other game.
 */
public final class Shuffle {
  /** Times a small number, this is that number for each of the eight games. */
  public static final long EACH_BYTE = 0x0101_0101_0101_0101L;

  private static final int TOP_BIT = 0x80;

  private static final int FRACTION_BITS = Long.SIZE - Byte.SIZE;
  private static final long FRACTION = (1L << FRACTION_BITS) - 1;

  /** Up to this product of bounds, fewer than one packet in 32 is drawn again. */
  private static final long MAX_PRODUCT = 1L << 48;

  /**
   * The cards whose places come out of one random word.
   *
   * @param refused how many of the fractions must be refused to leave as many for each outcome
   */
  private record Packet(int from, int to, long refused) {}

  private final int cards;
  private final long[][] places;
  private final List<Packet> packets = new ArrayList<>();

  /** The rules must {@linkplain #suits suit} it. */
  public Shuffle(Rules rules) {
    cards = rules.deck().size();
    places = new long[rules.rounds() * rules.players() * rules.handSize()][WORDS];
    for (int card = 0; card < places.length; ) {
      int from = card;
      long product = 1;
      while (card < places.length && product * (cards - card) <= MAX_PRODUCT) {
        product *= cards - card++;
      }
      packets.add(new Packet(from, card, (FRACTION + 1) % product));
    }
  }

  /** Whether a game is dealt from one small pile. Any other is dealt by its {@link Stock}. */
  public static boolean suits(Rules rules) {
    return !rules.reshuffles() && rules.deck().size() <= TOP_BIT;
  }

  public static Draws drawsOf(Block block) {
    return block.draws("deals");
  }

  /** Draws for the next stripe of the block. */
  public void next(Draws draws) {
    for (Packet packet : packets) {
      for (int word = 0; word < WORDS; ) {
        word += tryEightGames(draws, packet, word) ? 1 : 0;
      }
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
    return places.length;
  }

  // A fraction times a bound has a draw as its whole part, and the next draw's fraction as its rest
  // (see Digits). The eight are locals so that they stay in registers.
  private boolean tryEightGames(Draws draws, Packet packet, int word) {
    long a = draws.nextLong(), b = draws.nextLong(), c = draws.nextLong(), d = draws.nextLong();
    long e = draws.nextLong(), f = draws.nextLong(), g = draws.nextLong(), h = draws.nextLong();
    for (int card = packet.from(); card < packet.to(); card++) {
      int left = cards - card;
      a = rest(a) * left;
      b = rest(b) * left;
      c = rest(c) * left;
      d = rest(d) * left;
      e = rest(e) * left;
      f = rest(f) * left;
      g = rest(g) * left;
      h = rest(h) * left;
      places[card][word] = append(append(0, a, b, c, d), e, f, g, h) + (TOP_BIT + card) * EACH_BYTE;
    }
    return (margin(packet, a, b, c, d) | margin(packet, e, f, g, h)) >= 0;
  }

  private static long rest(long product) {
    return product & FRACTION;
  }

  private static long append(long wholes, long a, long b, long c, long d) {
    return append(append(append(append(wholes, a), b), c), d);
  }

  private static long append(long wholes, long product) {
    return wholes << Byte.SIZE | product >>> FRACTION_BITS;
  }

  /** Negative if any of the last rests is one to refuse. */
  private static long margin(Packet packet, long a, long b, long c, long d) {
    long refused = packet.refused();
    return (rest(a) - refused) | (rest(b) - refused) | (rest(c) - refused) | (rest(d) - refused);
  }
}
