/**
 * The game as data: cards, scoring rules, situations and strategies, with parsers for orders and
 * hands.
 */
@NullMarked
package fanfold.games.sushigo.rules;

import org.jspecify.annotations.NullMarked;
