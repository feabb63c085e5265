/** A stock policy, as a simulation for Fanfold. */
@NullMarked
package example;

import org.jspecify.annotations.NullMarked;
