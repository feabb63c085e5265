/** Rule sets as YAML: those that are built in, and the reading of any. */
@NullMarked
package fanfold.games.sushigo.ruleset;

import org.jspecify.annotations.NullMarked;
