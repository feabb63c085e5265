/**
 * Batches and how they are played, the wire format, exact sums and sketches, and loading users'
 * code and data. Not part of the API: any release may change it.
 */
@NullMarked
package fanfold.core.internal;

import org.jspecify.annotations.NullMarked;
