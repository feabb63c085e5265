package fanfold.client.cli.sushi;

import fanfold.client.analysis.sushi.Opponents;
import fanfold.client.analysis.sushi.OrderResult;
import fanfold.client.internal.text.Format;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;

/** How reports speak of rules, opponents and orders. */
final class SushiText {
  // The longest order that is kept on one line. Any order of plain cards fits, so it can be pasted
  // into a command.
  private static final int LONGEST_UNBROKEN = 160;

  private SushiText() {}

  /** Such as {@code Sushi Go (original, 2 players)}. */
  static String title(Rules rules) {
    return "Sushi Go (%s, %s players%s)"
        .formatted(
            rules.name() + (rules.source().contains("\n") ? " from a file" : ""),
            rules.players(),
            rules.chopsticks() == Rules.Chopsticks.IDLE ? ", idle chopsticks" : "");
  }

  /** Such as {@code Sushi Go (fourteen, 2 players) against random}. */
  static String title(Match match) {
    return title(match.rules()) + " against " + Opponents.of(match);
  }

  /** The win share of a seat among equals, such as {@code 25%}. */
  static String par(Rules rules) {
    return Format.percent(1.0 / rules.players(), 100 % rules.players() == 0 ? 0 : 1);
  }

  /** Such as {@code order 1: squid,wasabi}. */
  static String of(PlayerOptions.Entrant named) {
    String words =
        named.strategy() instanceof Order order ? of(order) : named.strategy().toString();
    return named.name() + (words.contains("\n") ? ":\n" : ": ") + words;
  }

  /** Such as {@code 93.92% (95% interval 93.90% to 93.93%) on 9,131,211 unseen deals}. */
  static String of(OrderResult result) {
    return "%s (95%% interval %s) on %s unseen deals"
        .formatted(
            Format.percent(result.share()),
            Format.percentInterval(result.share()),
            Format.count(result.games()));
  }

  /** A long order is broken into lines between its tiers, and can still be read back. */
  static String of(Order order) {
    String text = order.toString();
    return text.length() <= LONGEST_UNBROKEN
        ? text
        : text.replaceAll("(.{1,78}(,|$)|[^,]+(,|$))", "$1\n").strip();
  }

  /** An order as a file holds it, a tier on each line. */
  static String asFile(Order order) {
    return String.join("\n", order.words()) + "\n";
  }
}
