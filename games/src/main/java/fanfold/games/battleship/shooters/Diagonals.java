package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Sets of evenly spaced diagonals. A straight ship as long as the gap crosses each set. */
final class Diagonals {
  static final int WIDEST_GAP = 6;

  private Diagonals() {}

  /** The cells of each set whose diagonals are {@code gap} cells apart. */
  static List<int[]> apart(int gap, Board board) {
    List<int[]> sets = new ArrayList<>();
    // On a chessboard, rising and falling diagonals are the same cells.
    for (int slope : gap > 2 ? List.of(1, -1) : List.of(1)) {
      IntStream.range(0, gap)
          .mapToObj(
              shift ->
                  IntStream.range(0, board.cells())
                      .filter(
                          cell ->
                              Math.floorMod(board.row(cell) + slope * board.column(cell), gap)
                                  == shift)
                      .toArray())
          .forEach(sets::add);
    }
    return sets;
  }
}
