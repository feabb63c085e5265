package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.random.SeatDraws;
import fanfold.games.sushigo.random.SplitMix64;

/** The lots that one seat draws in one game. */
interface GameDraws {
  /** Starts a game of the block, or starts it again. */
  void startGame(int game, long seed);

  /** The seat's next lot. */
  int below(int bound);

  /** The place of the card on which its next lot falls. */
  int placeIn(Hand hand);

  /** The lots of a {@link SeatDraws}, for games that the kernel can play too. */
  final class AsInKernel implements GameDraws {
    private final SeatDraws luck;
    private int game;
    private int drawn;

    AsInKernel(SeatDraws luck) {
      this.luck = luck;
    }

    @Override
    public void startGame(int number, long seed) {
      game = number;
      drawn = 0;
    }

    @Override
    public int below(int bound) {
      return luck.lots().get(drawn++).of(game);
    }

    @Override
    public int placeIn(Hand hand) {
      return hand.placeOf(hand.cards().get(below(hand.size())));
    }
  }

  /** Lots drawn one at a time, which suits short blocks. */
  final class OneByOne implements GameDraws {
    private final SplitMix64 whim = new SplitMix64();

    @Override
    public void startGame(int game, long seed) {
      whim.restart(seed);
    }

    @Override
    public int below(int bound) {
      return whim.below(bound);
    }

    @Override
    public int placeIn(Hand hand) {
      return whim.below(hand.size());
    }
  }
}
