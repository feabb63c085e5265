package fanfold.games.battleship.sampling;

import fanfold.core.Draws;

/**
 * Draws random layouts under the placement model. It is not thread-safe. Get one from {@link
 * DealerFactory}.
 */
@FunctionalInterface
public interface Dealer {
  /** Writes each ship's position. The result depends on the draws alone. */
  void deal(Draws draws, int[] layout);
}
