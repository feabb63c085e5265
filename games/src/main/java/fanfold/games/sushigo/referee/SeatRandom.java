package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.random.SeatDraws;
import fanfold.games.sushigo.random.SplitMix64;

/** The lots that one seat draws in one game. */
interface SeatRandom {
  /** Starts a game of the block, or starts it again. */
  void startGame(int game, long seed);

  /** The seat's next lot. */
  int below(int bound);

  /** The place of the card on which its next lot falls. */
  int placeIn(Hand hand);

  /** The lots of a {@link SeatDraws}, for games that the kernel can play too. */
  final class BitSliced implements SeatRandom {
    private final SeatDraws seatDraws;
    private int game;
    private int drawn;

    BitSliced(SeatDraws seatDraws) {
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
      return hand.placeOf(hand.cards().get(below(hand.size())));
    }
  }

  /** Lots drawn one at a time, which suits short blocks. */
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
