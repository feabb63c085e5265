package fanfold.games.battleship.sampling;

import fanfold.core.Digits;
import fanfold.core.Draws;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.PartialLayout;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * A fast path for sequential placement of a few ships on up to 128 cells. The board fits in two
 * 64-bit words, and one random word supplies every ship's first try.
 */
final class TwoWordDealer implements RestartingDealer {
  private static final int WORDS = 4;

  private final Positions positions;
  private final RejectionDealer fallback;
  private final int[] first;
  private final int[] count;
  private final long firstTries;

  /** For each position, the two words of its mask and the two of its halo. */
  private final long[] table;

  TwoWordDealer(Positions positions) {
    this.positions = positions;
    fallback = new RejectionDealer(positions);
    first = IntStream.range(0, positions.ships()).map(positions::first).toArray();
    count = IntStream.range(0, positions.ships()).map(positions::count).toArray();
    firstTries = Arrays.stream(count).asLongStream().reduce(1, Math::multiplyExact);
    table = new long[WORDS * positions.limit()];
    for (int position = 0; position < positions.limit(); position++) {
      int words = positions.mask(position).length;
      System.arraycopy(positions.mask(position), 0, table, WORDS * position, words);
      System.arraycopy(positions.halo(position), 0, table, WORDS * position + 2, words);
    }
  }

  static boolean supports(Positions positions) {
    double firstTries =
        IntStream.range(0, positions.ships())
            .mapToDouble(positions::count)
            .reduce(1, (a, b) -> a * b);
    return positions.noCells().length <= 2 && firstTries < Digits.MAX_PRODUCT;
  }

  @Override
  public boolean attempt(Draws draws, int[] layout) {
    long word = draws.digits(firstTries);
    long low = 0;
    long high = 0;
    for (int ship = 0; ship < layout.length; ship++) {
      int position = first[ship] + Digits.first(word, count[ship]);
      word = Digits.rest(word, count[ship]);
      if (!isClear(position, low, high)) {
        position = drawAgain(ship, low, high, draws);
        if (position == PartialLayout.FREE) {
          return false;
        }
      }
      low |= table[WORDS * position + 2];
      high |= table[WORDS * position + 3];
      layout[ship] = position;
    }
    return true;
  }

  private boolean isClear(int position, long low, long high) {
    return ((low & table[WORDS * position]) | (high & table[WORDS * position + 1])) == 0;
  }

  private int drawAgain(int ship, long low, long high, Draws draws) {
    for (int tries = 1; tries < RejectionDealer.TRIES; tries++) {
      int position = first[ship] + draws.below(count[ship]);
      if (isClear(position, low, high)) {
        return position;
      }
    }
    long[] closed = Arrays.copyOf(new long[] {low, high}, positions.mask(0).length);
    return fallback.drawFromList(ship, closed, draws);
  }
}
