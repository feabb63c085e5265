package fanfold.games.sushigo.players;

import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.rules.Situation;
import fanfold.games.sushigo.table.Gains;
import fanfold.games.sushigo.table.Scorer;
import fanfold.games.sushigo.table.Table;
import java.util.List;

/** The referee's test of each {@link Situation}. */
public final class SituationTests {
  private final Gains gains;
  private final int[] setSizes = new int[Card.KINDS];
  private final boolean[] setsRepeat = new boolean[Card.KINDS];

  public SituationTests(Rules rules) {
    gains = Gains.under(rules);
    for (Scoring.ByCount set : rules.sets()) {
      setSizes[set.card().index()] = set.setSize();
      setsRepeat[set.card().index()] = set.repeats() && set.setSize() == set.points().size();
    }
  }

  /** What a card would add to a seat's score at once. */
  public int gain(Card card, Position position, int seat) {
    return gains.of(card, position.table(seat));
  }

  public boolean holds(Situation situation, Card card, Position position, int seat) {
    Table table = position.table(seat);
    Dish dish = card.dish();
    return switch (situation) {
      case Situation.Simple simple -> holds(simple, card, position, seat);
      case Situation.NthInSet place -> place.holds(table.count(card), position.cardsInHand());
      case Situation.Tactic tactic -> holds(tactic, card, position, seat);
      case Situation.OfSet stage -> holds(stage, card, position, seat);
      case Situation.OfDish where -> holds(where, dish, table, position.hand(seat));
      case Situation.Scores(int least, boolean late) ->
          (!late || isLate(position)) && gain(card, position, seat) >= least;
      case Situation.Blocks blocks -> blocks.holds(table.left().count(card));
      case Situation.Plentiful(int copies) -> knownCopies(card, position, seat) >= copies;
      case Situation.SafeLead(int margin) ->
          table.icons(dish) >= table.mostRivalIcons(dish) + margin;
      case Situation.Reaches(int goal) -> table.icons(dish) + card.icons() >= goal;
    };
  }

  private static boolean holds(Situation.Simple situation, Card card, Position position, int seat) {
    Table table = position.table(seat);
    boolean late = isLate(position);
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

  private boolean holds(Situation.Tactic situation, Card card, Position position, int seat) {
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
      case LATE_FOR_NOTHING -> isLate(position) && gain(card, position, seat) <= 0;
    };
  }

  private boolean holds(Situation.OfSet situation, Card card, Position position, int seat) {
    int needed = neededBy(position.table(seat), card);
    return switch (situation) {
      case COMPLETES -> needed == 1;

      case BLOCKS -> neededBy(position.table(seat).left(), card) == 1;
      case IN_REACH -> needed > 0 && knownCopies(card, position, seat) > needed;
      case OUT_OF_REACH ->
          !(card.isDessert() && position.roundsLeft() > 0)
              && position.hasHeld(position.players() - 1)
              && knownCopies(card, position, seat) < needed;
    };
  }

  private static boolean holds(Situation.OfDish situation, Dish dish, Table table, Hand hand) {
    return switch (situation) {
      case HAS_NONE -> table.icons(dish) == 0;
      case HAS_SOME -> table.icons(dish) > 0;
      case NO_RIVAL_HAS_ANY -> table.mostRivalIcons(dish) == 0;
      case ALONE -> hand.count(dish) <= 1;
      case SEVERAL -> hand.count(dish) > 1;
    };
  }

  private static boolean isLate(Position position) {
    return position.cardsInHand() <= Situation.LATE_HAND;
  }

  /** How many more of a card complete a set. It is 0 or less once no further set can be made. */
  private int neededBy(Table table, Card card) {
    int size = setSizes[card.index()];
    return size - (setsRepeat[card.index()] ? table.count(card) % size : table.count(card));
  }

  private static int knownCopies(Card card, Position position, int seat) {
    int copies = 0;
    for (int left = 0; left < position.players() && position.hasHeld(left); left++) {
      copies += position.hand(position.leftOf(seat, left)).count(card);
    }
    return copies;
  }

  private static boolean showsNewFruit(Card card, Table table) {
    for (List<Card> fruit : Scoring.Fruit.ICONS) {
      if (fruit.contains(card) && Scorer.fruitIcons(fruit, table) == 0) {
        return true;
      }
    }
    return false;
  }
}
