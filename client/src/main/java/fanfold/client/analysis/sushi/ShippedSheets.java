package fanfold.client.analysis.sushi;

import fanfold.core.text.SavedText;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.Optional;

/** The cheat sheets of the named rule sets, which {@code scripts/sheets} makes. */
public final class ShippedSheets {
  private ShippedSheets() {}

  /** The sheet for these very rules and players, if the opponent is the named rule set's own. */
  public static Optional<Order> of(Match match) {
    Rules rules = match.rules();
    boolean idle = rules.has(Card.CHOPSTICKS) && !rules.usesChopsticks();

    String key = rules.source() + " " + rules.players() + " ";
    return SavedText.ofResource(ShippedSheets.class, "sheets.txt")
        .lines()
        .filter(line -> line.startsWith(key) && !idle && hasOwnOpponent(match))
        .map(line -> Order.parse(line.substring(line.lastIndexOf(' ') + 1), rules))
        .findFirst();
  }

  private static boolean hasOwnOpponent(Match match) {
    Rules rules = match.rules();
    return match.equals(match.against(RuleSet.of(rules.source()).opponent(rules.players())));
  }
}
