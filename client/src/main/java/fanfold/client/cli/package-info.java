/**
 * The command line. A command that simulates extends {@link
 * fanfold.client.cli.run.SimulatingCommand}, and is listed in {@link fanfold.client.cli.Main}.
 */
@NullMarked
package fanfold.client.cli;

import org.jspecify.annotations.NullMarked;
