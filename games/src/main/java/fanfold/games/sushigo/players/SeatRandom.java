package fanfold.games.sushigo.players;

import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.random.SeatDraws;
import fanfold.games.sushigo.random.SplitMix64;

/** The source of one seat's random choices in one game. */
public interface SeatRandom {
  /** Starts or restarts a game of the block. */
  void startGame(int game, long seed);

  /** The next random number from 0 to {@code bound - 1}. */
  int below(int bound);

  /** The place of a random card in the hand. */
  int placeIn(Hand hand);

  /**
   * Reads one game's lane of a {@link SeatDraws}, so that the referee chooses as the kernel does.
   */
  final class BitSliced implements SeatRandom {
    private final SeatDraws seatDraws;
    private int game;
    private int drawn;

    public BitSliced(SeatDraws seatDraws) {
      this.seatDraws = seatDraws;
    }

    @Override
    public void startGame(int number, long seed) {
      game = number;
      drawn = 0;
    }

    @Override
    public int below(int bound) {
      return seatDraws.draws().get(drawn++).of(game);
    }

    @Override
    public int placeIn(Hand hand) {
      return hand.placeOf(hand.inSortedOrder(below(hand.size())));
    }
  }

  /** Generates numbers on demand, which is cheaper for short blocks. */
  final class Sequential implements SeatRandom {
    private final SplitMix64 random = new SplitMix64();

    @Override
    public void startGame(int game, long seed) {
      random.restart(seed);
    }

    @Override
    public int below(int bound) {
      return random.below(bound);
    }

    @Override
    public int placeIn(Hand hand) {
      return random.below(hand.size());
    }
  }
}
