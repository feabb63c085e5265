package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;

import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;

/** How reports speak of rules, opponents and orders. */
public final class SushiText {
  // An order of the plain cards fits, and so can be copied to a command line.
  private static final int LONGEST_UNBROKEN = 160;

  private SushiText() {}

  /** Such as {@code Sushi Go (original, 2 players)}. */
  static String title(Rules rules) {
    return "Sushi Go (%s, %s players%s)"
        .formatted(
            rules.name() + (rules.source().equals(rules.name()) ? "" : " from a file"),
            rules.players(),
            rules.chopsticks() == Rules.Chopsticks.IDLE ? ", idle chopsticks" : "");
  }

  /** Such as {@code Sushi Go (fourteen, 2 players) against random}. */
  static String title(Match match) {
    return title(match.rules()) + " against " + opponentsOf(match);
  }

  public static String opponentsOf(Match match) {
    return match.opponents().stream().map(SushiText::nameOf).distinct().collect(joining(" and "));
  }

  /** A long order is broken into lines between its tiers, and can still be read back. */
  public static String of(Order order) {
    String text = order.toString();
    return text.length() <= LONGEST_UNBROKEN
        ? text
        : text.replaceAll("(.{1,78}(,|$)|[^,]+(,|$))", "$1\n").strip();
  }

  /** An order as a file holds it, a tier on each line. */
  static String asFile(Order order) {
    return String.join("\n", order.words()) + "\n";
  }

  private static String nameOf(Strategy opponent) {
    return switch (opponent) {
      case Order _ -> "a given order";
      case Strategy.Mixture _ -> "a mixture of orders";
      case Strategy.Named named -> named.toString();
    };
  }
}
