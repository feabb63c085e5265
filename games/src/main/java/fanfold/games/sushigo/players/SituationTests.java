package fanfold.games.sushigo.players;

import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.rules.Situation;
import fanfold.games.sushigo.table.RuleScorer;
import fanfold.games.sushigo.table.Table;

/** The referee's test of each {@link Situation}. */
public final class SituationTests {
  private SituationTests() {}

  public static boolean holds(Situation situation, Card card, Position position, int seat) {
    Table table = position.table(seat);
    Dish dish = card.dish();
    return switch (situation) {
      case Situation.Simple simple -> holds(simple, card, position, seat);
      case Situation.NthInSet place -> place.holds(table.count(card), position.cardsInHand());
      case Situation.Tactic tactic -> holds(tactic, card, position, seat);
      case Situation.Blocks blocks -> blocks.holds(table.left().count(card));
      case Situation.Plentiful(int copies) -> knownCopies(card, position, seat) >= copies;
      case Situation.SafeLead(int margin) ->
          table.icons(dish) >= table.mostRivalIcons(dish) + margin;
      case Situation.Reaches(int goal) -> table.icons(dish) + card.icons() >= goal;
    };
  }

  private static boolean holds(Situation.Simple situation, Card card, Position position, int seat) {
    Table table = position.table(seat);
    boolean late = position.cardsInHand() <= Situation.LATE_HAND;
    return switch (situation) {
      case ANY -> true;
      case ON_WASABI -> table.hasEmptyWasabi();
      case SPARE_WASABI -> late || table.hasEmptyWasabi();
      case LATE -> late;
      case SAME_SHAPE -> table.count(card) > 0;
      case RIVAL_HAS_SOME -> table.mostRivalIcons(card.dish()) > 0;
      case NEW_FRUIT -> showsNewFruit(card, table);
    };
  }

  private static boolean holds(Situation.Tactic situation, Card card, Position position, int seat) {
    Table table = position.table(seat);
    return switch (situation) {
      case NEXT_HAS_WASABI -> table.left().hasEmptyWasabi();
      case EARLY -> position.turn() <= Situation.Tactic.LAST_EARLY_TURN;
      case FIRST_ROUND -> position.round() == 0;
      case LAST_ROUND -> position.roundsLeft() == 0;
      case TAKES_LEAD -> {
        int behind = table.mostRivalIcons(card.dish()) - table.icons(card.dish());
        yield behind >= 0 && behind < card.icons();
      }
      case FEWEST -> table.icons(card.dish()) <= table.fewestRivalIcons(card.dish());
    };
  }

  private static int knownCopies(Card card, Position position, int seat) {
    int copies = 0;
    for (int left = 0; left < position.players() && position.hasHeld(left); left++) {
      copies += position.hand(position.leftOf(seat, left)).count(card);
    }
    return copies;
  }

  private static boolean showsNewFruit(Card card, Table table) {
    for (int fruit = 0; fruit < Scoring.Fruit.ICONS.size(); fruit++) {
      if (RuleScorer.fruitIcons(fruit, table) == 0
          && Scoring.Fruit.ICONS.get(fruit).contains(card)) {
        return true;
      }
    }
    return false;
  }
}
