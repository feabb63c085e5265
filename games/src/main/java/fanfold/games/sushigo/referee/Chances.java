package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.luck.Luck;
import fanfold.games.sushigo.luck.Whim;

/** The lots that one seat draws in one game. */
interface Chances {
  /** Starts a game of the block, or starts it again. */
  void startGame(int game, long seed);

  /** The seat's next lot. */
  int below(int bound);

  /** The place of the card on which its next lot falls. */
  int placeIn(Hand hand);

  /** The lots of a {@link Luck}, for games that the kernel can play too. */
  final class AsInKernel implements Chances {
    private final Luck luck;
    private int game;
    private int drawn;

    AsInKernel(Luck luck) {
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
  final class OneByOne implements Chances {
    private final Whim whim = new Whim();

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
