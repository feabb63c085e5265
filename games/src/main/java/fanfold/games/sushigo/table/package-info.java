/**
 * The cards in front of a seat, what they score, and a fast counter of the results of games. Start
 * reading at {@link fanfold.games.sushigo.table.Table}.
 */
@NullMarked
package fanfold.games.sushigo.table;

import org.jspecify.annotations.NullMarked;
