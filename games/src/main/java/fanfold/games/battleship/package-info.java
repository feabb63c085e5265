/**
 * The rules of Battleship. Start at {@link fanfold.games.battleship.Rules}.
 *
 * <p>A fleet lies hidden on a board. Its ships are distinct, also when equally long, and have no
 * bow or stern. Each shot is answered with a miss, a hit or a sinking. A hit names no ship and
 * means that nothing sank; a sinking names the ship but not its cells.
 *
 * <p>Throughout, a <em>cell</em> is a number that counts along the rows from A1, a <em>ship</em> is
 * an index into the fleet, a <em>position</em> is one way for a ship to lie, and a <em>layout</em>
 * is an array of one position for each ship.
 */
@NullMarked
package fanfold.games.battleship;

import org.jspecify.annotations.NullMarked;
