package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.engine.Game.Act;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.table.RuleScorer;
import fanfold.games.sushigo.table.Scorer;
import fanfold.games.sushigo.table.Table;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Plays a takeout box, in the same way for every strategy. It turns over, oldest first, each card
 * that is worth more face down, except desserts.
 */
final class TakeoutBox {
  private final GameListener listener;
  private final Scorer scorer;

  /** The kinds that can be worth more face down. Only they are tried, as a try scores the table. */
  private final long worthTrying;

  TakeoutBox(Rules rules, GameListener listener) {
    this.listener = listener;
    List<Scoring> scoring = rules.scoring(false);
    scorer = new RuleScorer(scoring);
    int faceDown = leastPoints(Card.TURNED_OVER, scoring);
    worthTrying =
        Card.setOf(
            rules.cards().stream()
                .filter(card -> !card.isDessert() && leastPoints(card, scoring) < faceDown)
                .toList());
  }

  void play(Seat seat) {
    Table table = seat.table;
    int slots = seat.earlierSlots() & table.slotsOfAny(worthTrying);
    int points = slots == 0 ? 0 : scorer.points(table);
    for (int rest = slots; rest != 0; rest &= rest - 1) {
      int slot = Table.first(rest);
      table.turnOver(slot);
      int after = scorer.points(table);
      if (after > points) {
        points = after;
        listener.onEvent(seat.number, Act.TURNS_OVER, Card.of(table.laidAs(slot)));
      } else {
        table.turnBack(slot);
      }
    }
  }

  /** A lower bound on the points that one copy of a card adds to any table. */
  private static int leastPoints(Card card, List<Scoring> scoring) {
    for (Scoring each : scoring) {
      if (each instanceof Scoring.Nigiri rule && card.dish() == rule.dish()) {
        return rule.pointsFor(card);
      } else if (each instanceof Scoring.ByCount rule && card == rule.card()) {
        return IntStream.range(0, Table.SLOTS).map(rule::gainAfter).min().orElseThrow();
      }
    }
    return Integer.MIN_VALUE;
  }
}
