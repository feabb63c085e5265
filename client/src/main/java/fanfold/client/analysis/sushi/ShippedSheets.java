package fanfold.client.analysis.sushi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;

/** The cheat sheets of the named rule sets, which {@code scripts/sheets} makes. */
public final class ShippedSheets {
  private ShippedSheets() {}

  /** The sheet for these very rules and players, if the opponent is the named rule set's own. */
  public static Optional<Order> of(Match match) {
    Rules rules = match.rules();
    boolean idle = rules.has(Card.CHOPSTICKS) && !rules.usesChopsticks();

    String key = rules.source() + " " + rules.players() + " ";
    try (InputStream sheets =
        requireNonNull(ShippedSheets.class.getResourceAsStream("sheets.txt"))) {
      return new String(sheets.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> line.startsWith(key) && !idle && hasOwnOpponent(match))
          .map(line -> Order.parse(line.substring(line.lastIndexOf(' ') + 1), rules))
          .findFirst();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static boolean hasOwnOpponent(Match match) {
    Rules rules = match.rules();
    return match.equals(match.against(RuleSet.of(rules.source()).opponent(rules.players())));
  }
}
