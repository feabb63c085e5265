package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Situation;
import java.util.List;

/**
 * What a seat sees when it picks.
 *
 * @param pick the number of earlier turns in the game
 * @param cardsInHand the size of the hand at the start of the turn
 */
record SeatView(TableCounts own, List<TableCounts> rivals, int pick, int cardsInHand) {
  SeatView after(TableCounts laid) {
    return new SeatView(laid, rivals, pick, cardsInHand);
  }

  Mask holds(Situation situation, Card card) {
    Mask late = cardsInHand <= Situation.LATE_HAND ? Mask.ALWAYS : Mask.NEVER;
    return switch (situation) {
      case Situation.NthInSet place ->
          own.count(card).satisfies(held -> place.holds(held, cardsInHand));
      case Situation.SafeLead(int margin) -> leads(card.dish(), margin);
      case Situation.Simple.ANY -> Mask.ALWAYS;
      case Situation.Simple.ON_WASABI -> own.hasEmptyWasabi();
      case Situation.Simple.SPARE_WASABI -> late.or(own.hasEmptyWasabi());
      case Situation.Simple.LATE -> late;
      case Situation.Simple.RIVAL_HAS_SOME ->
          Mask.anyOf(rivals.stream().map(rival -> rival.count(card).isPositive()).toList());
      default ->
          throw new IllegalArgumentException("the kernel cannot test this situation of " + card);
    };
  }

  private Mask leads(Dish dish, int margin) {
    Count.Difference toMatch = own.icons(dish).minus(Count.constant(margin));
    Mask close =
        Mask.anyOf(
            rivals.stream().map(rival -> rival.icons(dish).exceeds(toMatch.wrapped())).toList());
    return close.or(toMatch.borrowed()).not();
  }
}
