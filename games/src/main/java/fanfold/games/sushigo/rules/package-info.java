/** What is played and by whom: cards, scoring, situations and strategies. */
@NullMarked
package fanfold.games.sushigo.rules;

import org.jspecify.annotations.NullMarked;
