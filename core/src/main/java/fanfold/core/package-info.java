/**
 * What a simulation is. Start at {@link fanfold.core.Simulation}.
 *
 * <p>Trials are numbered and grouped in {@linkplain fanfold.core.Block blocks}. A block's random
 * draws depend only on the seed, the phase and the block's number, and a {@link fanfold.core.Tally}
 * is exact. So a result is the same however its blocks are split, ordered or repeated.
 */
@NullMarked
package fanfold.core;

import org.jspecify.annotations.NullMarked;
