/** Positions as people describe them, and the trials that measure each pick. */
@NullMarked
package fanfold.games.sushigo.advice;

import org.jspecify.annotations.NullMarked;
