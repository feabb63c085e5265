/**
 * The balance analysis of any game: how fair its seats are, how much skill counts, and what each
 * kind of move is worth. Start reading at {@link fanfold.client.analysis.game.Balance}.
 */
@NullMarked
package fanfold.client.analysis.game;

import org.jspecify.annotations.NullMarked;
