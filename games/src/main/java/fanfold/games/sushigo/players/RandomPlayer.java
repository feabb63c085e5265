package fanfold.games.sushigo.players;

import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.rules.Card;

/** Takes one uniformly random card of its hand each turn. */
public record RandomPlayer(SeatRandom seatRandom) implements Player {
  @Override
  public int pick(Position position, int seat, Hand hand) {
    return seatRandom.placeIn(hand);
  }

  @Override
  public Card choose(Position position, int seat, long kinds) {
    long rest = kinds;
    for (int skip = position.random().below(Long.bitCount(kinds)); skip > 0; skip--) {
      rest &= rest - 1;
    }
    return Card.firstOf(rest);
  }

  @Override
  public boolean takesSecondCards() {
    return false;
  }
}
