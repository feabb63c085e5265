package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Positions;

/** The shooters by name, from the quickest to the slowest. */
public enum Strategy {
  /** Any cell that has had no shot. */
  RANDOM,
  /** Random until a hit, then its neighbours. */
  HUNT,
  /** Like hunt, but it searches one colour of a chessboard first. */
  PARITY,
  /** The cell that the most possible positions of single ships cover. */
  DENSITY,
  /** Like density, but with trained weights and some chance, so that no fleet lasts very long. */
  ROBUST,
  /** Uses the chances of the whole fleet, and rollouts to find the remaining ships soonest. */
  BEST;

  /**
   * A shooter for one thread.
   *
   * @param weights the {@link WeightsText} for {@code robust}, which may be empty
   */
  public Shooter shooter(Positions positions, String weights) {
    return switch (this) {
      case RANDOM, HUNT, PARITY -> new HuntShooter(positions.rules(), this);
      case DENSITY -> new DensityShooter(positions);
      case ROBUST -> new RobustShooter(positions, WeightsText.parseOrUsual(weights, positions));
      case BEST -> new PosteriorShooter(positions);
    };
  }
}
