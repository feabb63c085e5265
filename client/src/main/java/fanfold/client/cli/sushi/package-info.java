/** The Sushi Go commands. */
@NullMarked
package fanfold.client.cli.sushi;

import org.jspecify.annotations.NullMarked;
