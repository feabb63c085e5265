/** Plays one game at a time, as the rulebook says. It is the kernel's specification. */
@NullMarked
package fanfold.games.sushigo.referee;

import org.jspecify.annotations.NullMarked;
