/** The players that follow a fixed rule: at random, by an order, or greedily. */
@NullMarked
package fanfold.games.sushigo.players;

import org.jspecify.annotations.NullMarked;
