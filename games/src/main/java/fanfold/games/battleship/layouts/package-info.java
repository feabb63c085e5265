/**
 * Where the ships can lie: dealing layouts, counting them, and reading drawn ones.
 *
 * <p>{@link fanfold.games.battleship.sampling.HeatmapSimulation} and {@link
 * fanfold.games.battleship.sampling.AdviceSimulation} sample, and {@link
 * fanfold.games.battleship.counting.ExactCounter} counts. What shots have revealed is a {@link
 * fanfold.games.battleship.layouts.PartialLayout} layout, which every search here completes.
 */
@NullMarked
package fanfold.games.battleship.layouts;

import org.jspecify.annotations.NullMarked;
