/**
 * Dice odds. A game repeats one {@link fanfold.games.dice.Roll} many times, and a {@link
 * fanfold.games.dice.Question} asks how often an event came up in it, or for how long it did not.
 * Every question has an exact answer, and {@link fanfold.games.dice.Dice} estimates it by
 * simulation.
 */
@NullMarked
package fanfold.games.dice;

import org.jspecify.annotations.NullMarked;
