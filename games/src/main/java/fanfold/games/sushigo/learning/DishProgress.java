package fanfold.games.sushigo.learning;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.table.Gains;
import fanfold.games.sushigo.table.Scorer;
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
  int stage(Card card, Table table) {
    int stage =
        switch (measures[card.index()]) {
          case WASABI_WAITING -> table.hasEmptyWasabi() ? 1 : 0;
          case CARDS_HELD -> byCount[card.index()][table.count(card)];
          case LEAD -> stages / 2 + table.icons(card.dish()) - table.mostRivalIcons(card.dish());
          case ICONS_TO_GOAL ->
              (table.icons(Dish.URAMAKI) + card.icons()) * (stages - 1) / uramakiGoal;
          case RIVALS_WITH_SOME -> table.rivalsWithMore(card.dish(), 0);
          case COLOURS -> table.colours();
          case GAIN -> gains.of(card, table);
          case CARDS_LAID -> table.size() - table.count(Card.TURNED_OVER);
        };
    return Math.clamp(stage, 0, stages - 1);
  }

  boolean hasStanding(Card card) {
    Measure measure = measures[card.index()];
    return measure == Measure.LEAD || measure == Measure.ICONS_TO_GOAL || card.isDessert();
  }

  /** A second number, where the stage alone does not tell what is at stake. */
  int standing(Card card, Table table) {
    int standing =
        switch (measures[card.index()]) {
          case ICONS_TO_GOAL -> table.uramakiPrizesGone();
          case LEAD ->
              card.dish() == Dish.MAKI
                  ? rivalsPassed(card, table)
                  : standings / 2 + table.icons(card.dish()) - table.fewestRivalIcons(card.dish());
          default -> 0;
        };
    return Math.clamp(standing, 0, standings - 1);
  }

  /** How many rivals the seat would pass by taking this maki, plus one if it already has maki. */
  private static int rivalsPassed(Card maki, Table table) {
    int own = table.icons(Dish.MAKI);
    return table.rivalsWithMore(Dish.MAKI, own - 1)
        - table.rivalsWithMore(Dish.MAKI, own + maki.icons() - 1)
        + (own == 0 ? 0 : 1);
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
    return IntStream.rangeClosed(0, Scorer.MOST_CARDS).map(stage).toArray();
  }
}
