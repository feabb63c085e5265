/** How random draws become deals and picks, which the referee and the kernel must do alike. */
@NullMarked
package fanfold.games.sushigo.random;

import org.jspecify.annotations.NullMarked;
