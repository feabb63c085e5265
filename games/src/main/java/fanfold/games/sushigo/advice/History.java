package fanfold.games.sushigo.advice;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * One way in which a seat may have come by the table that a person lists. Discards leave a table
 * with fewer cards than there were turns, so the list alone may fit several.
 *
 * @param kept how many of its desserts are from earlier rounds
 * @param discards how many cards of this round it has discarded
 * @param claims how many uramaki prizes it has claimed with those
 */
record History(int kept, int discards, int claims) {
  /**
   * Besides uramaki, the cards that leave a table with fewer cards than turns when discarded. A
   * menu does not, since it lays another card in its place.
   */
  static final List<Card> DISCARDED =
      List.of(Card.MISO_SOUP, Card.TAKEOUT_BOX, Card.SPOON, Card.SPECIAL_ORDER);

  /** All histories that fit a known table, from the fewest discards and claims to the most. */
  static List<History> possible(TypedPosition position, int seat) {
    return fitting(position, seat, DISCARDED.stream().mapToInt(position.rules()::copiesOf).sum());
  }

  /**
   * The possible histories that occur in real play. A special order is discarded only from an empty
   * table, which nobody does twice.
   */
  static List<History> likely(TypedPosition position, int seat) {
    Rules rules = position.rules();
    int repeats = Math.max(0, rules.copiesOf(Card.SPECIAL_ORDER) - 1);
    List<History> likely =
        fitting(position, seat, DISCARDED.stream().mapToInt(rules::copiesOf).sum() - repeats);
    return likely.isEmpty() ? possible(position, seat) : likely;
  }

  private static List<History> fitting(TypedPosition position, int seat, int otherDiscards) {
    Rules rules = position.rules();
    TypedTable table = position.tables().get(seat).orElseThrow();
    Optional<Integer> stated = position.prizes().map(all -> all.get(seat).size());
    int prizes = rules.uramaki().map(rule -> rule.prizes().size()).orElse(0);
    int goal = rules.uramaki().map(Scoring.Uramaki::goal).orElse(0);
    int fewestRolls = Math.ceilDiv(goal, Card.URAMAKI_5.icons());
    // Chopsticks or a spoon can lay one more than the goal needs.
    int extra = rules.has(Card.CHOPSTICKS) || rules.has(Card.SPOON) ? 1 : 0;
    int mostRolls = Math.ceilDiv(goal, Card.URAMAKI_3.icons()) + extra;
    int mostKept = position.round() == 1 ? 0 : table.desserts();
    List<History> all = new ArrayList<>();
    for (int kept = table.kept().orElse(0); kept <= table.kept().orElse(mostKept); kept++) {
      int discards = position.turn() - (table.cards().size() - kept);
      for (int claims = stated.orElse(0); claims <= stated.orElse(prizes); claims++) {
        if (discards >= claims * fewestRolls && discards <= claims * mostRolls + otherDiscards) {
          all.add(new History(kept, discards, claims));
        }
      }
    }
    return all;
  }
}
