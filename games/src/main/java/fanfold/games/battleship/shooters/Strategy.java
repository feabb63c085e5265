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
  /** The cell that the most possible positions of single ships cover. */
  DENSITY,
  /** Uses the chances of the whole fleet, and rollouts to find the remaining ships soonest. */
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
