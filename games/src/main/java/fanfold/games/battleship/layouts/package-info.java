/**
 * What counting, sampling and shooting share: partial layouts, symmetry, and searches for a layout.
 *
 * <p>What the shots have revealed is a {@link fanfold.games.battleship.layouts.PartialLayout},
 * which every search completes. {@link fanfold.games.battleship.counting.ExactCounter} counts the
 * completions, and {@link fanfold.games.battleship.sampling.AdviceSimulation} samples them.
 */
@NullMarked
package fanfold.games.battleship.layouts;

import org.jspecify.annotations.NullMarked;
