/**
 * The cards in front of a seat, and what they score. Start reading at {@link
 * fanfold.games.sushigo.table.Table}.
 */
@NullMarked
package fanfold.games.sushigo.table;

import org.jspecify.annotations.NullMarked;
