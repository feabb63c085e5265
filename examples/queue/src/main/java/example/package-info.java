/** A simulation that lives outside Fanfold, and knows only its core. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
