package fanfold.client.cli.sushi;

import fanfold.client.cli.options.Converters;
import fanfold.client.cli.options.TextOrFile;
import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.Map;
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

  /** The same options with other values for {@code rules} or {@code players}. */
  RulesOptions with(Map<String, String> values) {
    RulesOptions other = new RulesOptions();
    other.name = values.getOrDefault("rules", name);
    other.players = players;
    if (values.containsKey("players")) {
      other.players = new Players().convert(values.get("players"));
    }
    other.idleChopsticks = idleChopsticks;
    return other;
  }

  /** The rules as they are given. A file has weights of its own, even if it copies named rules. */
  Rules rules(Function<String, TextOrFile> files) {
    RuleSet set = ruleSet(files);
    return withOptions(set.forPlayers(playersIn(set)));
  }

  /**
   * Like {@link #rules}, but a file that copies a named rule set counts as that set, and so gets
   * its shipped weights and sheets.
   */
  Rules asNamed(Function<String, TextOrFile> files) {
    RuleSet set = ruleSet(files);
    int seats = playersIn(set);
    return withOptions(set.asNamed(seats).forPlayers(seats).called(set.forPlayers(seats).name()));
  }

  /** Whom a search of these rules plays against by default. */
  Strategy.Named opponent(Function<String, TextOrFile> files) {
    RuleSet set = ruleSet(files);
    return set.opponent(playersIn(set));
  }

  /** A built-in name wins over a file that happens to have it. */
  private RuleSet ruleSet(Function<String, TextOrFile> files) {
    return name.matches("(?i)fourteen|original")
        ? RuleSet.named(name)
        : ruleSetIn(files.apply(name));
  }

  private Rules withOptions(Rules rules) {
    return idleChopsticks ? rules.withIdleChopsticks() : rules;
  }

  private int playersIn(RuleSet set) {
    if (players == null) {
      return set.seats().fewest();
    }
    try {
      return set.forPlayers(players).players();
    } catch (BadInput e) {
      throw players > set.seats().most()
          ? new BadInput(e.getMessage() + "; sushi rules lists other --rules", e)
          : e;
    }
  }
}
