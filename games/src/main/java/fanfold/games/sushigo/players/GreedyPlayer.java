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
    this(new Gains(rules));
  }

  @Override
  public Card choose(Position position, int seat, long kinds) {
    int best = Long.numberOfTrailingZeros(kinds);
    long rest = kinds & (kinds - 1);
    int most = rest == 0 ? 0 : gains.of(best, position.table(seat));
    int ties = 1;
    for (; rest != 0; rest &= rest - 1) {
      int card = Long.numberOfTrailingZeros(rest);
      int gain = gains.of(card, position.table(seat));
      if (gain == most) {
        best = position.random().below(++ties) == 0 ? card : best;
      } else {
        best = gain > most ? card : best;
        ties = gain > most ? 1 : ties;
        most = Math.max(most, gain);
      }
    }
    return Card.of(best);
  }

  @Override
  public Card chooseAfterReveal(Position position, int seat, Card planned) {
    return choose(position, seat, position.hand(seat).kinds());
  }
}
