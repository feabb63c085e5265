/** The numbers behind the players that learn and solve. Nothing here knows a position. */
@NullMarked
package fanfold.games.sushigo.learning;

import org.jspecify.annotations.NullMarked;
