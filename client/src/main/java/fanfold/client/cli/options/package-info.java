/** The options that several commands share, and how their values are read and stored. */
@NullMarked
package fanfold.client.cli.options;

import org.jspecify.annotations.NullMarked;
