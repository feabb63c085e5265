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
 * Deals from a {@link Shuffle}, eight games to a word, by counting cards instead of moving them.
 *
 * <p>In the sorted pile, each kind starts at a <em>boundary</em>. Taking a card at or past a
 * boundary moves that boundary up by one, independently of the others. So a hand's count of a kind
 * is how far that kind's boundary moved, minus how far the next kind's boundary moved.
 */
final class ShuffleDealer implements BlockDealer {
  private static final long EACH_NIBBLE = 0x1111_1111_1111_1111L;

  private final Shuffle shuffle;
  private final int handSize;
  private final int[] starts;
  private final long[][] boundaries;
  private final long[][][] rowsByHand;
  private long[] spare = new long[WORDS];

  // Not a constant, because C2 would then mask after shifting, and could not use Arm's
  // shift-and-add instruction.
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

  /**
   * Records how far each boundary moves. Two stripes share a row, each using half of every byte.
   */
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
    // Every card dealt moves the first boundary.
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
