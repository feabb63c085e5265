/**
 * Sushi Go analyses that take many rounds: best and robust orders, tournaments, cheat sheets,
 * advice on a position, and training by self-play.
 */
@NullMarked
package fanfold.client.analysis.sushi;

import org.jspecify.annotations.NullMarked;
