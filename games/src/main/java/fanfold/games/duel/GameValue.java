package fanfold.games.duel;

/** How a game ends for a player if both play their best, from worst to best. */
public enum GameValue {
  LOSS,
  DRAW,
  WIN;

  GameValue forOpponent() {
    return switch (this) {
      case LOSS -> WIN;
      case DRAW -> DRAW;
      case WIN -> LOSS;
    };
  }
}
