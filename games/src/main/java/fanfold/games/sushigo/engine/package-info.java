/**
 * The rules of play, one game at a time. It knows a player only by its choices. Start reading at
 * {@link fanfold.games.sushigo.engine.GameRunner}.
 */
@NullMarked
package fanfold.games.sushigo.engine;

import org.jspecify.annotations.NullMarked;
