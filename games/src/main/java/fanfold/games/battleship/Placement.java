package fanfold.games.battleship;

/** The random process by which a fleet is placed. */
public enum Placement {
  /**
   * Ships are placed in the listed order, each uniformly among its legal positions. A dead end
   * restarts the whole fleet.
   */
  SEQUENTIAL,
  /** Every legal layout is equally likely. */
  UNIFORM
}
