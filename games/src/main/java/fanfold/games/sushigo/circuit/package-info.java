/**
 * Bit-slicing: arithmetic on thousands of games at once, one bit for each game.
 *
 * <p>A {@link fanfold.games.sushigo.circuit.Mask} is a condition and a {@link
 * fanfold.games.sushigo.circuit.Count} a small number. Working with them computes nothing yet: it
 * wires up gates, once. A {@link fanfold.games.sushigo.circuit.Program} then runs those gates again
 * and again, each as one short loop that the JIT turns into vector instructions.
 */
@NullMarked
package fanfold.games.sushigo.circuit;

import org.jspecify.annotations.NullMarked;
