/** Runs a user's program in any language as a simulation, here and in the function. */
@NullMarked
package fanfold.core.internal.program;

import org.jspecify.annotations.NullMarked;
