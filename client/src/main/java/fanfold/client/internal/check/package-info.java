/**
 * Checks a user's code before it is trusted: that a seed gives one answer, and that a game keeps
 * the rules of its interface. It also estimates a game's speed.
 */
@NullMarked
package fanfold.client.internal.check;

import org.jspecify.annotations.NullMarked;
