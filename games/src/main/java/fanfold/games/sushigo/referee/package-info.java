/**
 * Seats players at the engine and plays blocks of games. It supports every rule set and strategy,
 * and the kernel is tested against it.
 */
@NullMarked
package fanfold.games.sushigo.referee;

import org.jspecify.annotations.NullMarked;
