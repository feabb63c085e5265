/**
 * Ways to play rounds that the searches and analyses share: any number of candidates at once, and
 * races by successive halving.
 */
@NullMarked
package fanfold.client.internal.rounds;

import org.jspecify.annotations.NullMarked;
