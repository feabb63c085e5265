/**
 * Ways to play rounds that the searches and analyses share: any number of candidates at once, races
 * by successive halving, and a whole round on the calling thread.
 */
@NullMarked
package fanfold.client.internal.rounds;

import org.jspecify.annotations.NullMarked;
