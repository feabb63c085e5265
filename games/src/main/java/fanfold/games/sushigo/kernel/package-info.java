/** The rules as a circuit, which plays a whole block of games in one run. */
@NullMarked
package fanfold.games.sushigo.kernel;

import org.jspecify.annotations.NullMarked;
