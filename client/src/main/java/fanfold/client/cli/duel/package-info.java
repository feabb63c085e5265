/** The Deep Sea Duel commands. */
@NullMarked
package fanfold.client.cli.duel;

import org.jspecify.annotations.NullMarked;
