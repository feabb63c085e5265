/** Battleship statistics: cell chances, shots needed and hints. */
@NullMarked
package fanfold.client.analysis.battleship;

import org.jspecify.annotations.NullMarked;
