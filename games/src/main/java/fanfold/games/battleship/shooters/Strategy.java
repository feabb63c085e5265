package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Positions;

/** The shooters by name, from the weakest to the strongest. */
public enum Strategy {
  /** Any cell that has had no shot. */
  RANDOM,
  /** Random until a hit, then its neighbours. */
  HUNT,
  /** Like hunt, but it searches one colour of a chessboard first. */
  PARITY,
  /** The cell that most possible positions of single ships cover. */
  DENSITY,
  /** The chances for the whole fleet together, and a search for the quickest way to the end. */
  BEST;

  /** A shooter for one thread. */
  public Shooter shooter(Positions positions) {
    return switch (this) {
      case RANDOM, HUNT, PARITY -> new HuntShooter(positions.rules(), this);
      case DENSITY -> new DensityShooter(positions);
      case BEST -> new PosteriorShooter(positions);
    };
  }
}
