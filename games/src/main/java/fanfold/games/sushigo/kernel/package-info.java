/**
 * The fast engine: the rules as a bit-sliced circuit that plays a whole block of games at once.
 * Start reading at {@link fanfold.games.sushigo.kernel.Kernel}.
 */
@NullMarked
package fanfold.games.sushigo.kernel;

import org.jspecify.annotations.NullMarked;
