/**
 * The rules of Battleship. Start at {@link fanfold.games.battleship.Rules}.
 *
 * <p>A fleet lies hidden on a board. Its ships are distinct, even when equally long, and have no
 * bow or stern. Each shot is answered with a miss, a hit or a sinking. A hit may name its ship, and
 * means that nothing sank, unless sinkings are silent. A sinking names the ship but not its cells.
 *
 * <p>In all Battleship packages, a <em>cell</em> is a number that counts along the rows from A1, a
 * <em>ship</em> is an index into the fleet, a <em>position</em> is one way to place a ship, and a
 * <em>layout</em> is an array of one position for each ship. <em>Twins</em> are ships of the same
 * shape, and a <em>wreck</em> is the position of a sunk ship. To <em>deal</em> is to draw a random
 * layout.
 */
@NullMarked
package fanfold.games.battleship;

import org.jspecify.annotations.NullMarked;
