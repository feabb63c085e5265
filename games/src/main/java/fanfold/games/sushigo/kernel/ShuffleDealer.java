package fanfold.games.sushigo.kernel;

import static fanfold.games.sushigo.circuit.Planes.WORDS;
import static fanfold.games.sushigo.random.Shuffle.EACH_BYTE;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.random.Shuffle;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;

/**
 * Deals by a {@link Shuffle}, eight games to a word, without moving a card.
 *
 * <p>In the sorted pile, each kind starts at a border. A card that is taken from past a border
 * moves it up by one, whatever the other borders do. So a hand gets as many cards of a kind as its
 * border moves further than the next.
 */
final class ShuffleDealer implements BlockDealer {
  private static final long EACH_NIBBLE = 0x1111_1111_1111_1111L;

  private final Shuffle shuffle;
  private final int handSize;
  private final int[] starts;
  private final long[][] boundaries;
  private final long[][][] rowsByHand;
  private long[] spare = new long[WORDS];

  // Were this a constant, C2 would mask after shifting, and so lose Arm's shift-and-add.
  private final long topBits;

  ShuffleDealer(Rules rules) {
    shuffle = new Shuffle(rules);
    handSize = rules.handSize();
    starts = rules.cards().stream().mapToInt(rules.deck()::indexOf).toArray();
    boundaries = new long[starts.length][WORDS];
    rowsByHand = new long[rules.rounds() * rules.players()][starts.length * DIGITS][WORDS];
    topBits = EACH_BYTE << (Byte.SIZE - 1);
  }

  @Override
  public void deal(Block block) {
    Draws draws = Shuffle.drawsOf(block);
    for (int stripe = 0; stripe * Planes.STRIPE < block.trials(); stripe++) {
      shuffle.next(draws);
      for (int kind = 1; kind < starts.length; kind++) {
        Arrays.fill(boundaries[kind], starts[kind] * EACH_BYTE);
      }
      for (int hand = 0; hand < rowsByHand.length; hand++) {
        moveBoundaries(hand, stripe);
      }
    }
    for (long[][] rows : rowsByHand) {
      turnMovesIntoCounts(rows);
      Planes.transpose(rows, DIGITS);
    }
  }

  @Override
  public long[][] planes(int hand) {
    return rowsByHand[hand];
  }

  /** Notes how far each border moves. Two stripes share a row, each with half of every byte. */
  private void moveBoundaries(int hand, int stripe) {
    for (int kind = 1; kind < starts.length; kind++) {
      long[] before = boundaries[kind];
      long[] after = spare;
      takeHand(before, hand * handSize, after);
      long[] row = rowsByHand[hand][kind * DIGITS + stripe % DIGITS];
      if (stripe < DIGITS) {
        subtract(after, before, row);
      } else {
        subtractIntoUpperHalves(after, before, row);
      }
      boundaries[kind] = after;
      spare = before;
    }
  }

  private void turnMovesIntoCounts(long[][] rows) {
    // Every card is past the first border.
    for (int row = 0; row < DIGITS; row++) {
      Arrays.fill(rows[row], handSize * EACH_NIBBLE);
    }
    for (int row = 0; row + DIGITS < rows.length; row++) {
      subtract(rows[row], rows[row + DIGITS], rows[row]);
    }
  }

  private void takeHand(long[] boundary, int firstCard, long[] after) {
    long[] before = boundary;
    int card = firstCard;
    if (handSize % 2 == 1) {
      takeOne(before, shuffle.places(card++), after, topBits);
      before = after;
    }
    for (; card < firstCard + handSize; card += 2) {
      takeTwo(before, shuffle.places(card), shuffle.places(card + 1), after, topBits);
      before = after;
    }
  }

  private static void takeOne(long[] before, long[] places, long[] after, long topBits) {
    for (int i = 0; i < WORDS; i++) {
      after[i] = move(before[i], places[i], topBits);
    }
  }

  private static void takeTwo(
      long[] before, long[] first, long[] second, long[] after, long topBits) {
    for (int i = 0; i < WORDS; i++) {
      after[i] = move(move(before[i], first[i], topBits), second[i], topBits);
    }
  }

  private static long move(long boundaries, long places, long topBits) {
    return boundaries + (((places - boundaries) & topBits) >>> (Byte.SIZE - 1));
  }

  private static void subtract(long[] from, long[] less, long[] left) {
    for (int i = 0; i < WORDS; i++) {
      left[i] = from[i] - less[i];
    }
  }

  private static void subtractIntoUpperHalves(long[] from, long[] less, long[] left) {
    for (int i = 0; i < WORDS; i++) {
      left[i] += (from[i] - less[i]) << DIGITS;
    }
  }
}
