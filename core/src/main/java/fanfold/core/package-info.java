/**
 * The API for writing a simulation. Start at {@link fanfold.core.Model}, or at {@link
 * fanfold.core.Simulation} to play whole blocks at once.
 *
 * <h2>Terms</h2>
 *
 * <ul>
 *   <li>A <em>trial</em> is one repetition of a simulation, such as one game.
 *   <li>A <em>candidate</em> is one set of parameter values: see {@link fanfold.core.Settings}.
 *   <li>A {@linkplain fanfold.core.Block block} is a numbered group of consecutive trials.
 *   <li>A <em>batch</em> is a range of blocks that one thread or one Lambda call plays for some
 *       candidates.
 *   <li>A {@linkplain fanfold.core.Tally tally} holds the results of one candidate's trials.
 * </ul>
 *
 * <p>A block's random draws depend only on the seed, the phase and the block's number, and tallies
 * are exact. So a result is the same however its blocks are split, ordered or repeated.
 *
 * <h2>What stays stable</h2>
 *
 * <ul>
 *   <li>A jar that was compiled against the public types of this package keeps running in later
 *       releases. The package needs Java 17.
 *   <li>The values that {@link fanfold.core.Draws} declares, the draws of each block and of each
 *       trial of a model, and {@link fanfold.core.Tally#fingerprint} do not change. So a seed and a
 *       number of trials keep their result.
 *   <li>The wording of messages may change, and so may everything in {@code fanfold.core.internal}.
 * </ul>
 */
@NullMarked
package fanfold.core;

import org.jspecify.annotations.NullMarked;
