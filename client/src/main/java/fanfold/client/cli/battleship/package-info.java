/** The Battleship commands. */
@NullMarked
package fanfold.client.cli.battleship;

import org.jspecify.annotations.NullMarked;
