/** What all commands share: options, the terminal, and the start and end of a run. */
@NullMarked
package fanfold.client.cli.common;

import org.jspecify.annotations.NullMarked;
