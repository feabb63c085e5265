/**
 * The players that look ahead, by play-outs or by solving the end of a round, and the matrix-game
 * solver that the latter uses.
 */
@NullMarked
package fanfold.games.sushigo.search;

import org.jspecify.annotations.NullMarked;
