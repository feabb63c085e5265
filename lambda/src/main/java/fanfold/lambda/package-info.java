/** The function's handlers: decode a batch, run it, encode the reply. */
@NullMarked
package fanfold.lambda;

import org.jspecify.annotations.NullMarked;
