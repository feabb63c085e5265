/** The commands that look at the function rather than at a game. */
@NullMarked
package fanfold.client.cli.cloud;

import org.jspecify.annotations.NullMarked;
