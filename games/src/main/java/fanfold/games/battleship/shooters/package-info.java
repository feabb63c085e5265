/**
 * Shooting strategies, and the simulation that plays them against random fleets. Start at {@link
 * fanfold.games.battleship.shooters.Shooter}.
 */
@NullMarked
package fanfold.games.battleship.shooters;

import org.jspecify.annotations.NullMarked;
