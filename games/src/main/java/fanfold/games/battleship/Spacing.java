package fanfold.games.battleship;

/** How close two ships may lie. */
public enum Spacing {
  /** They share no cell. */
  TOUCH,
  /** They share no side either, but may meet at a corner. */
  CORNERS,
  /** They share no corner either. */
  APART,
  /** Ships may share cells. A shot then hits every ship on its cell. */
  OVERLAP;

  /** The cells that no other ship may cover while a ship covers this one. */
  public int[] closedBy(int cell, Board board) {
    return switch (this) {
      case TOUCH -> new int[] {cell};
      case CORNERS -> board.around(cell, 1);
      case APART -> board.around(cell, 2);
      case OVERLAP -> new int[0];
    };
  }
}
