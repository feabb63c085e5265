package fanfold.games.battleship.sampling;

import fanfold.core.Draws;

/**
 * Draws layouts as the placement model has them, for one thread. {@link DealerFactory} picks one.
 */
@FunctionalInterface
public interface Dealer {
  /** Writes each ship's position. The result depends on the draws alone. */
  void deal(Draws draws, int[] layout);
}
