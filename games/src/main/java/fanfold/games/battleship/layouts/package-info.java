/**
 * Where the ships can lie: dealing layouts, counting them, and reading drawn ones.
 *
 * <p>{@link fanfold.games.battleship.layouts.Heatmap} and {@link
 * fanfold.games.battleship.layouts.Advice} sample, and {@link
 * fanfold.games.battleship.layouts.Exact} counts. What shots have revealed is a {@link
 * fanfold.games.battleship.layouts.Partial} layout, which every search here completes.
 */
@NullMarked
package fanfold.games.battleship.layouts;

import org.jspecify.annotations.NullMarked;
