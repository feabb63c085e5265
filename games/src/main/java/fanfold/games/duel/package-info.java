/**
 * Deep Sea Duel. Two players take turns picking from nine numbered bubbles, and the first to hold
 * any three that sum to the target wins. With sixteen bubbles it takes four. If the bubbles run out
 * first, the game is drawn.
 *
 * <p>A bubble is its number's rank from the smallest, and a hand is a set of bubbles, a bit each.
 */
@NullMarked
package fanfold.games.duel;

import org.jspecify.annotations.NullMarked;
