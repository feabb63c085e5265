/** Dice statistics: exact odds beside simulated ones, and the distributions of one game. */
@NullMarked
package fanfold.client.analysis.dice;

import org.jspecify.annotations.NullMarked;
