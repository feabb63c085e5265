package fanfold.games.sushigo.players;

import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Gains;

/**
 * Chooses the card that would add most to its score if the game ended now. Ties are broken at
 * random.
 */
public record GreedyPlayer(Gains gains) implements Player {
  public GreedyPlayer(Rules rules) {
    this(Gains.under(rules));
  }

  @Override
  public Card choose(Position position, int seat, long kinds) {
    Card best = Card.firstOf(kinds);
    long rest = kinds & (kinds - 1);
    int most = rest == 0 ? 0 : gains.of(best, position.table(seat));
    for (int ties = 1; rest != 0; rest &= rest - 1) {
      Card card = Card.firstOf(rest);
      int gain = gains.of(card, position.table(seat));
      if (gain > most) {
        best = card;
        most = gain;
        ties = 1;
      } else if (gain == most && position.random().below(++ties) == 0) {
        best = card;
      }
    }
    return best;
  }

  @Override
  public Card chooseAfterReveal(Position position, int seat, Card planned) {
    return choose(position, seat, position.hand(seat).kinds());
  }
}
