/** What is played and by whom: cards, scoring, strategies and the use of random draws. */
@NullMarked
package fanfold.games.sushigo.rules;

import org.jspecify.annotations.NullMarked;
