package fanfold.client.cli.sushi;

import fanfold.client.cli.common.Converters;
import fanfold.client.cli.common.TextOrFile;
import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say which game is played. */
final class RulesOptions {
  static final class Players extends Converters.Whole {
    Players() {
      super(2, Rules.MAX_PLAYERS);
    }
  }

  @Option(
      names = "--rules",
      paramLabel = "NAME",
      defaultValue = "fourteen",
      description =
          "fourteen (the default), original, party:MENU, or a YAML file. See sushi rules.")
  String name = "";

  @Option(
      names = "--players",
      paramLabel = "N",
      converter = Players.class,
      description = "How many play (default: the fewest that the rules allow).")
  @Nullable Integer players;

  @Option(names = "--idle-chopsticks", description = "Nobody uses chopsticks.")
  boolean idleChopsticks;

  static RuleSet ruleSetIn(TextOrFile given) {
    return given.read(RuleSet::fromYaml, RuleSet::named);
  }

  /** A built-in name wins over a file that happens to have it. */
  Rules rules(Function<String, TextOrFile> files) {
    Rules rules =
        seated(
            name.matches("(?i)fourteen|original")
                ? RuleSet.named(name)
                : ruleSetIn(files.apply(name)));
    return idleChopsticks ? rules.withIdleChopsticks() : rules;
  }

  private Rules seated(RuleSet set) {
    try {
      return set.forPlayers(players == null ? set.seats().fewest() : players);
    } catch (BadInput e) {
      throw players != null && players > set.seats().most()
          ? new BadInput(e.getMessage() + "; sushi rules lists other --rules", e)
          : e;
    }
  }
}
