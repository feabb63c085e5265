/** Random layouts, and the simulations that estimate chances from them. */
@NullMarked
package fanfold.games.battleship.sampling;

import org.jspecify.annotations.NullMarked;
