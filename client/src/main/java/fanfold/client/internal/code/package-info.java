/**
 * Turns what a user brings into code that can be played and uploaded: source files, classes and
 * programs. It also checks that a program can start on Lambda, and estimates a game's speed without
 * a clock.
 */
@NullMarked
package fanfold.client.internal.code;

import org.jspecify.annotations.NullMarked;
