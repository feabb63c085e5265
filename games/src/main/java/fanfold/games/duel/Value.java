package fanfold.games.duel;

/** How a game ends for a player if both play their best, from worst to best. */
public enum Value {
  LOSS,
  DRAW,
  WIN;

  public Value forOpponent() {
    return switch (this) {
      case LOSS -> WIN;
      case DRAW -> DRAW;
      case WIN -> LOSS;
    };
  }
}
