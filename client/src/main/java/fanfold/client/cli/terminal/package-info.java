/** The terminal: its streams, prompts and keys, and how a failure is shown. */
@NullMarked
package fanfold.client.cli.terminal;

import org.jspecify.annotations.NullMarked;
