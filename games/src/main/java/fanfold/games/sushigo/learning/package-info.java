/** The players that score each card by learnt weights, and the gradient that trains them. */
@NullMarked
package fanfold.games.sushigo.learning;

import org.jspecify.annotations.NullMarked;
