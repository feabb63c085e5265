/**
 * Turns what a user brings into code that can be played and uploaded: source files, classes and
 * programs.
 */
@NullMarked
package fanfold.client.internal.code;

import org.jspecify.annotations.NullMarked;
