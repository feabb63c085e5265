/**
 * The API for writing a game. Implement {@link fanfold.core.play.Game} and {@link
 * fanfold.core.play.State}, and Fanfold brings the players, the checks and the balance report.
 *
 * <p>A game that was compiled against this package keeps running in later releases. A method that
 * is added to these interfaces has a default.
 */
@NullMarked
package fanfold.core.play;

import org.jspecify.annotations.NullMarked;
