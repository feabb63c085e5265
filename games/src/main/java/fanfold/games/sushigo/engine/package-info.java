/**
 * The rules of play, one game at a time. The engine asks players for their choices, and knows no
 * strategy. Start reading at {@link fanfold.games.sushigo.engine.GameRunner}.
 */
@NullMarked
package fanfold.games.sushigo.engine;

import org.jspecify.annotations.NullMarked;
