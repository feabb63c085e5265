package fanfold.games.battleship;

/** How close two ships may lie. */
public enum Spacing {
  /** They share no cell. */
  TOUCH,
  /** They share no side either, but may meet at a corner. */
  CORNERS,
  /** They share no corner either. */
  APART,
  /** Anything goes. A shot then hits every ship on its cell. */
  OVERLAP;

  /** The cells that a ship on this cell closes to all others. */
  int[] closedBy(int cell, Board board) {
    return switch (this) {
      case TOUCH -> new int[] {cell};
      case CORNERS -> board.around(cell, 1);
      case APART -> board.around(cell, 2);
      case OVERLAP -> new int[0];
    };
  }
}
