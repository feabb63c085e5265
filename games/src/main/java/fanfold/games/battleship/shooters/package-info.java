/**
 * Ways to choose shots, and the simulation that plays them against dealt fleets. Start at {@link
 * fanfold.games.battleship.shooters.Shooter}.
 */
@NullMarked
package fanfold.games.battleship.shooters;

import org.jspecify.annotations.NullMarked;
