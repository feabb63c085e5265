/**
 * Battleship analysis: cell chances, strategy comparisons, advice on shots and fleets, training,
 * and games against the computer.
 */
@NullMarked
package fanfold.client.analysis.battleship;

import org.jspecify.annotations.NullMarked;
