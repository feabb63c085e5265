package fanfold.games.battleship;

/** How a fleet comes to lie where it does. */
public enum Placement {
  /**
   * Ships are placed in the listed order, each uniformly among its legal positions. A dead end
   * restarts the whole fleet.
   */
  SEQUENTIAL,
  /** Every legal layout is equally likely. */
  UNIFORM
}
