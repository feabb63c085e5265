package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Dish;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses the card that would add most to its score if the game ended now. Ties are broken at
 * random.
 */
final class GreedyPlayer implements Player {
  private final Scorer[] scorersByCard = new Scorer[Card.KINDS];

  GreedyPlayer(Rules rules) {
    List<Scoring> scoring = rules.scoring();
    List<Scorer> scorers = scoring.stream().map(Scorers::of).toList();
    Arrays.setAll(
        scorersByCard,
        card ->
            Scorer.sumOf(
                IntStream.range(0, scoring.size())
                    .filter(rule -> affects(Card.of(card), scoring.get(rule)))
                    .mapToObj(scorers::get)
                    .toList()));
  }

  @Override
  public Card choose(Position position, int seat, long kinds) {
    Card best = Card.firstOf(kinds);
    int most = Integer.MIN_VALUE;
    int ties = 0;
    for (long rest = kinds; rest != 0; rest &= rest - 1) {
      Card card = Card.firstOf(rest);
      int gain = gain(card, position, seat);
      ties = gain > most ? 1 : gain == most ? ties + 1 : ties;
      if (gain > most || (gain == most && position.random().below(ties) == 0)) {
        best = card;
        most = gain;
      }
    }
    return best;
  }

  @Override
  public Card chooseAfterReveal(Position position, int seat, Card planned) {
    return choose(position, seat, position.hand(seat).kinds());
  }

  /** The points that laying a card adds at once. */
  int gain(Card card, Position position, int seat) {
    Table table = position.table(seat);
    if (card == Card.SPECIAL_ORDER) {
      int most = 0;
      for (long rest = table.faces(); rest != 0; rest &= rest - 1) {
        most = Math.max(most, gain(Card.firstOf(rest), position, seat));
      }
      return most;
    }
    if (card == Card.MENU || card == Card.TAKEOUT_BOX) {
      return 0;
    }
    int before = pointsAffectedBy(card, position, seat);
    table.lay(card.index());
    int after = pointsAffectedBy(card, position, seat);
    table.takeBack();
    return after - before;
  }

  /** The part of a seat's score that can change when it gains or loses this card. */
  int pointsAffectedBy(Card card, Position position, int seat) {
    return scorersByCard[card.index()].points(position, seat);
  }

  private static boolean affects(Card card, Scoring rule) {
    return rule.dish() == card.dish().colour()
        || rule.dish() == Dish.TEA
        || rule.dish() == Dish.SOY_SAUCE;
  }
}
