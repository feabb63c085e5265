/** Batches, the wire format and loading code. Not part of the API: any release may change it. */
@NullMarked
package fanfold.core.internal;

import org.jspecify.annotations.NullMarked;
