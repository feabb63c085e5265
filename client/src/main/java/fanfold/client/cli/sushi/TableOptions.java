package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.Run;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which game the player sits down to, and with whom. */
final class TableOptions {
  @Mixin RulesOptions game;

  @Option(
      names = "--opponent",
      paramLabel = "WHO",
      defaultValue = "random",
      description =
          "random (the default), random-order, greedy, lookahead, or an order. Repeat it to seat"
              + " the table in passing order.")
  List<String> opponents = new ArrayList<>();

  Match match(Run run) {
    Rules rules = game.rules(run);
    return new Match(
        rules,
        opponents.stream()
            .map(text -> Strategy.parse(RulesOptions.textOf(text, run), rules))
            .toList());
  }

  /** Such as {@code Sushi Go (fourteen, 2 players) against random}. */
  static String title(Match match) {
    return RulesOptions.title(match.rules()) + " against " + opponentsOf(match);
  }

  static String opponentsOf(Match match) {
    return match.opponents().stream()
        .map(TableOptions::nameOf)
        .distinct()
        .collect(joining(" and "));
  }

  private static String nameOf(Strategy opponent) {
    return switch (opponent) {
      case Order _ -> "a given order";
      case Strategy.Mixture _ -> "a mixture of orders";
      case Strategy.Named named -> named.toString();
    };
  }
}
