/**
 * Random sources for deals and picks. The referee and the kernel share them, so that both play the
 * same games from the same seed.
 */
@NullMarked
package fanfold.games.sushigo.random;

import org.jspecify.annotations.NullMarked;
