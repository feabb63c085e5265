package fanfold.client.cli.sushi;

import fanfold.client.cli.Converters;
import fanfold.client.cli.Run;
import fanfold.core.BadInput;
import fanfold.games.sushigo.book.RuleSet;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The options that say which game is played. */
final class RulesOptions {
  static final String ORDER_HELP =
      "Every card, best first, with commas between; or a file that lists them.";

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
      defaultValue = "2",
      converter = Players.class,
      description = "The seats at the table (default: ${DEFAULT-VALUE}).")
  int players;

  @Option(names = "--idle-chopsticks", description = "Nobody uses chopsticks.")
  boolean idleChopsticks;

  Rules rules(Run run) {
    Rules rules = ruleSet(name, run.fileNamed(name)).forPlayers(players);
    return idleChopsticks ? rules.withIdleChopsticks() : rules;
  }

  /** The rule set in a file, if the name is that of one. */
  static RuleSet ruleSet(String name, Optional<String> file) {
    return file.map(RuleSet::fromYaml).orElseGet(() -> RuleSet.named(noPath(name)));
  }

  static Order order(String value, Rules rules, Run run) {
    return Order.parse(textOf(value, run), rules);
  }

  /** An option's value, or the text of the file that it names. */
  static String textOf(String value, Run run) {
    return run.fileNamed(value).orElseGet(() -> noPath(value));
  }

  private static String noPath(String value) {
    if (value.matches("(?i).*\\.(txt|csv|ya?ml)")) {
      throw new BadInput("there is no file " + BadInput.quote(value));
    }
    return value;
  }

  /** Such as {@code Sushi Go (original, 2 players)}. */
  static String title(Rules rules) {
    return "Sushi Go (%s, %s players%s)"
        .formatted(
            rules.name() + (rules.source().equals(rules.name()) ? "" : " from a file"),
            rules.players(),
            rules.chopsticks() == Rules.Chopsticks.IDLE ? ", idle chopsticks" : "");
  }
}
