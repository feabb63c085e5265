/** Fleets that a person places: drawn in a file, or typed one ship at a time. */
@NullMarked
package fanfold.games.battleship.placing;

import org.jspecify.annotations.NullMarked;
