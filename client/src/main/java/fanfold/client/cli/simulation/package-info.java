/** The commands that take any simulation by name, a user's own included. */
@NullMarked
package fanfold.client.cli.simulation;

import org.jspecify.annotations.NullMarked;
