/**
 * Dice odds. A game is the same {@link fanfold.games.dice.Roll} made many times, and a {@link
 * fanfold.games.dice.Question} asks how often an event came up in it, or how long it stayed away.
 * Every question has an exact answer, which {@link fanfold.games.dice.Dice} checks by playing.
 */
@NullMarked
package fanfold.games.dice;

import org.jspecify.annotations.NullMarked;
