package fanfold.games.battleship.layouts;

import fanfold.core.Draws;

/** Draws layouts as the placement model has them, for one thread. {@link Dealing} picks one. */
@FunctionalInterface
public interface Dealer {
  /** Writes each ship's position. The result depends on the draws alone. */
  void deal(Draws draws, int[] layout);
}
