/**
 * Finds the best candidate when all that can be had is noisy scores. It knows no game.
 *
 * <p>Every decision rests on exact tallies of fixed numbers of trials and on the seed, so a search
 * goes the same way on any backend, and resumes by being run again over the journal.
 */
@NullMarked
package fanfold.client.internal.search;

import org.jspecify.annotations.NullMarked;
