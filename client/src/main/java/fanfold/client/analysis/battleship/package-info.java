/**
 * Battleship analysis: cell chances, strategy comparisons, hints, and games against the computer.
 */
@NullMarked
package fanfold.client.analysis.battleship;

import org.jspecify.annotations.NullMarked;
