package fanfold.games.battleship.sampling;

import fanfold.core.Draws;
import java.util.List;

/**
 * Draws random layouts under the placement model. It is not thread-safe. Get one from {@link
 * DealerFactory}.
 */
@FunctionalInterface
public interface Dealer {
  /** Writes each ship's position. The result depends on the draws alone. */
  void deal(Draws draws, int[] layout);

  /** A dealer that draws one of these layouts. */
  static Dealer among(List<int[]> layouts) {
    return (draws, layout) ->
        System.arraycopy(layouts.get(draws.below(layouts.size())), 0, layout, 0, layout.length);
  }
}
