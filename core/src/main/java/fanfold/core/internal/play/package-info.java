/**
 * Plays any game: the loop, the players that know no game, what a trial records, and the trials of
 * a balance report.
 */
@NullMarked
package fanfold.core.internal.play;

import org.jspecify.annotations.NullMarked;
