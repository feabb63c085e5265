/** Plays any game: the loop, the players that know no game, and what a trial records. */
@NullMarked
package fanfold.core.internal.play;

import org.jspecify.annotations.NullMarked;
