/** The player that scores each card by learnt weights, and the gradient that trains it. */
@NullMarked
package fanfold.games.sushigo.learning;

import org.jspecify.annotations.NullMarked;
