package fanfold.games.sushigo.learning;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.table.Colours;
import fanfold.games.sushigo.table.Gains;
import fanfold.games.sushigo.table.RuleScorer;
import fanfold.games.sushigo.table.Table;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Says in a small number how far a seat has got with a card's dish. It follows how the dish scores.
 */
final class DishProgress {
  private enum Measure {
    WASABI_WAITING,
    CARDS_HELD,
    LEAD,
    ICONS_TO_GOAL,
    RIVALS_WITH_SOME,
    COLOURS,
    GAIN,
    CARDS_LAID
  }

  private final Measure[] measures = new Measure[Card.KINDS];
  private final int[][] byCount = new int[Card.KINDS][];
  private final Gains gains;
  private final int stages;
  private final int standings;
  private int uramakiGoal = 1;

  DishProgress(Rules rules, Gains gains, int stages, int standings) {
    this.gains = gains;
    this.stages = stages;
    this.standings = standings;
    Arrays.fill(measures, Measure.CARDS_HELD);
    Arrays.fill(byCount, tabulate(count -> Math.min(count, 2)));
    rules
        .scoring()
        .forEach(
            rule ->
                rule.dish()
                    .cards()
                    .forEach(card -> measures[card.index()] = measureOf(card, rule)));
    measures[Card.WASABI.index()] = Measure.WASABI_WAITING;
    measures[Card.SPECIAL_ORDER.index()] = Measure.GAIN;
    measures[Card.TAKEOUT_BOX.index()] = Measure.CARDS_LAID;
  }

  /** From 0 up to the number of stages, such as the sashimi towards the next set. */
  int stage(int index, Table table) {
    Card card = Card.of(index);
    int stage =
        switch (measures[index]) {
          case WASABI_WAITING -> table.hasEmptyWasabi() ? 1 : 0;
          case CARDS_HELD -> byCount[index][table.count(index)];
          case LEAD -> stages / 2 + table.icons(card.dish()) - table.mostRivalIcons(card.dish());
          case ICONS_TO_GOAL ->
              (table.icons(Dish.URAMAKI) + card.icons()) * (stages - 1) / uramakiGoal;
          case RIVALS_WITH_SOME -> table.rivalsWithMore(card.dish(), 0);
          case COLOURS -> Colours.count(table);
          case GAIN -> gains.of(index, table);
          case CARDS_LAID -> Integer.bitCount(table.faceUp());
        };
    return Math.clamp(stage, 0, stages - 1);
  }

  boolean hasStanding(int card) {
    return measures[card] == Measure.LEAD
        || measures[card] == Measure.ICONS_TO_GOAL
        || Card.of(card).isDessert();
  }

  /** A second number, where the stage alone does not tell what is at stake. */
  int standing(int index, Table table) {
    Dish dish = Card.of(index).dish();
    int own = table.icons(dish);
    int standing =
        measures[index] == Measure.ICONS_TO_GOAL
            ? table.uramakiPrizesGone()
            : measures[index] != Measure.LEAD
                ? 0
                : dish == Dish.MAKI
                    ? table.rivalsWithMore(dish, own - 1)
                        + (own == 0 ? 0 : 1)
                        - table.rivalsWithMore(dish, own + Card.of(index).icons() - 1)
                    : standings / 2 + own - table.fewestRivalIcons(dish);
    return Math.clamp(standing, 0, standings - 1);
  }

  private Measure measureOf(Card card, Scoring scoring) {
    return switch (scoring) {
      case Scoring.ByCount rule -> {
        int size = rule.points().size();
        byCount[card.index()] =
            tabulate(count -> rule.repeats() ? count % size : Math.min(count, size));
        yield Measure.CARDS_HELD;
      }
      case Scoring.Uramaki rule -> {
        uramakiGoal = rule.goal();
        yield Measure.ICONS_TO_GOAL;
      }
      case Scoring.Nigiri _ -> Measure.WASABI_WAITING;
      case Scoring.Places _, Scoring.Most _ -> Measure.LEAD;
      case Scoring.Edamame _ -> Measure.RIVALS_WITH_SOME;
      case Scoring.SoySauce _ -> Measure.COLOURS;
      case Scoring.Onigiri _, Scoring.Tea _, Scoring.Fruit _ -> Measure.GAIN;
    };
  }

  private static int[] tabulate(IntUnaryOperator stage) {
    return IntStream.rangeClosed(0, RuleScorer.MAX_ICONS).map(stage).toArray();
  }
}
