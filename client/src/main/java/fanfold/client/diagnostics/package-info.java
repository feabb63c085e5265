/** Checks and measures the way to the cloud. */
@NullMarked
package fanfold.client.diagnostics;

import org.jspecify.annotations.NullMarked;
