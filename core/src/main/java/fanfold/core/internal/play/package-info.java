/**
 * Plays any game: the loop, the players that know no game, what a trial records, and the trials of
 * a balance report. It also holds a fast counter of wins, and a solver for matrix games.
 */
@NullMarked
package fanfold.core.internal.play;

import org.jspecify.annotations.NullMarked;
