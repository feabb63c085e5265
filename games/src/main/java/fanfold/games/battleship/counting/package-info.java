/** Exact chances, found by counting every layout. */
@NullMarked
package fanfold.games.battleship.counting;

import org.jspecify.annotations.NullMarked;
