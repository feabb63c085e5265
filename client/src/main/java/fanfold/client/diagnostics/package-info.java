/** Checks the AWS set-up that a run on Lambda needs, and measures a fan-out of pings. */
@NullMarked
package fanfold.client.diagnostics;

import org.jspecify.annotations.NullMarked;
