/**
 * The built-in rule sets, and the parser for rule sets in YAML. The entry point is {@link
 * fanfold.games.sushigo.ruleset.RuleSet}.
 */
@NullMarked
package fanfold.games.sushigo.ruleset;

import org.jspecify.annotations.NullMarked;
