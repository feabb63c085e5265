/**
 * Bit-sliced arithmetic, which computes on thousands of games at once with one bit for each game.
 *
 * <p>A {@link fanfold.games.sushigo.circuit.Mask} is a boolean in every game, and a {@link
 * fanfold.games.sushigo.circuit.Count} is a small number in every game. Their methods compute
 * nothing: they build a graph of logic gates, which is called <em>wiring</em>. A {@link
 * fanfold.games.sushigo.circuit.Program} then runs that graph for block after block. Each gate is
 * one short loop, which the JIT compiles to vector instructions.
 */
@NullMarked
package fanfold.games.sushigo.circuit;

import org.jspecify.annotations.NullMarked;
