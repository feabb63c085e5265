/** Turns exact tallies into estimates with 95% intervals. */
@NullMarked
package fanfold.client.stats;

import org.jspecify.annotations.NullMarked;
