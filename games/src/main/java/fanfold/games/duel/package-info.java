/**
 * Deep Sea Duel. Two players take turns picking from nine numbered bubbles, and the first to hold
 * any three that sum to the target wins. With sixteen bubbles it takes four. If the bubbles run out
 * first, the game is a draw.
 *
 * <p>In the code, a bubble is the rank of its number, from 0 for the smallest. A hand is a bit set
 * of bubbles.
 */
@NullMarked
package fanfold.games.duel;

import org.jspecify.annotations.NullMarked;
