package fanfold.games.battleship.sampling;

import fanfold.core.Draws;

/** Places one ship after another, and starts the fleet again at a dead end. */
interface RestartingDealer extends Dealer {
  /** Places the fleet once, and says whether that worked. */
  boolean attempt(Draws draws, int[] layout);

  @Override
  default void deal(Draws draws, int[] layout) {
    boolean done;
    do {
      done = attempt(draws, layout);
    } while (!done);
  }
}
