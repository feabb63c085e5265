/**
 * Turns exact tallies into estimates with 95% intervals, and describes a search's goal,
 * requirements and generations.
 */
@NullMarked
package fanfold.client.stats;

import org.jspecify.annotations.NullMarked;
