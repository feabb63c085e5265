/**
 * Tries every order of the cards. {@link fanfold.games.sushigo.exhaustive.AllOrders} numbers them,
 * and {@link fanfold.games.sushigo.exhaustive.Screening} plays each until it is ruled out.
 */
@NullMarked
package fanfold.games.sushigo.exhaustive;

import org.jspecify.annotations.NullMarked;
