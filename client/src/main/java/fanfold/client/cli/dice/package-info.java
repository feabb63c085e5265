/** The dice command. */
@NullMarked
package fanfold.client.cli.dice;

import org.jspecify.annotations.NullMarked;
