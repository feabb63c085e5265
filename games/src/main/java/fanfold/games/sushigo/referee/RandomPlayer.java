package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;

/** Takes one card a turn, where its lot falls in the sorted hand. */
record RandomPlayer(Chances chances) implements Player {
  @Override
  public Card pick(Position position, int seat) {
    return position.hand(seat).at(chances.below(position.cardsInHand()));
  }

  @Override
  public Card choose(Position position, int seat, long kinds) {
    long rest = kinds;
    for (int skip = position.whim().below(Long.bitCount(kinds)); skip > 0; skip--) {
      rest &= rest - 1;
    }
    return Card.firstOf(rest);
  }

  @Override
  public boolean takesSecondCards() {
    return false;
  }
}
