package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.Converters;
import fanfold.client.cli.Run;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say which game the player sits down to. */
final class TableOptions {
  static final String ORDER_HELP =
      "Every card, best first, with commas between; or a file that lists them.";

  static final class Players extends Converters.Whole {
    Players() {
      super(2, 8);
    }
  }

  @Option(
      names = "--rules",
      paramLabel = "NAME",
      defaultValue = "fourteen",
      description = "The rule set (default: ${DEFAULT-VALUE}).")
  String rules = "";

  @Option(
      names = "--players",
      paramLabel = "N",
      defaultValue = "2",
      converter = Players.class,
      description = "The seats at the table (default: ${DEFAULT-VALUE}).")
  int players;

  @Option(
      names = "--opponent",
      paramLabel = "WHO",
      defaultValue = "random",
      description =
          "random (the default), random-order, or an order. Repeat it to seat the table in"
              + " passing order.")
  List<String> opponents = new ArrayList<>();

  Match match(Run run) {
    Rules named = Rules.named(rules.strip(), players);
    return new Match(
        named,
        opponents.stream()
            .map(text -> Strategy.parse(run.fileNamed(text).orElse(text), named))
            .toList());
  }

  static Order order(String text, Match match, Run run) {
    return Order.parse(run.fileNamed(text).orElse(text), match.rules());
  }

  /** Such as {@code Sushi Go (fourteen, 2 players) against random}. */
  static String title(Match match) {
    return "Sushi Go (%s, %s players) against %s"
        .formatted(
            match.rules().name(),
            match.rules().players(),
            match.opponents().stream()
                .map(opponent -> opponent instanceof Order ? "a given order" : opponent.toString())
                .distinct()
                .collect(joining(" and ")));
  }
}
