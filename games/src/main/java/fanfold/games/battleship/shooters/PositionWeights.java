package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.Symmetry;
import java.util.Arrays;
import java.util.List;

/** How likely a shooter thinks each position, having seen some of an opponent's earlier fleets. */
final class PositionWeights {
  private static final double WEIGHT_OF_AVERAGE_USE = 4;

  private PositionWeights() {}

  /**
   * Every position weighs 1, and more the more often those fleets and their mirror images used its
   * cells.
   */
  static int[] expecting(List<int[]> fleets, Positions positions) {
    long[] uses = new long[positions.limit()];
    fleets.stream()
        .flatMap(fleet -> Symmetry.mirrorImages(fleet, positions).stream())
        .flatMapToInt(Arrays::stream)
        .forEach(position -> uses[position]++);
    long[] byCell = positions.byCell(uses);
    double average = Math.max(Double.MIN_NORMAL, Arrays.stream(byCell).average().orElseThrow());
    int[] weights = new int[uses.length];
    Arrays.setAll(
        weights,
        position -> {
          double use =
              fleets.isEmpty()
                  ? 0
                  : Arrays.stream(positions.cells(position))
                          .mapToLong(cell -> byCell[cell])
                          .average()
                          .orElse(0)
                      / average;
          return 1 + (int) (WEIGHT_OF_AVERAGE_USE * use * use);
        });
    return weights;
  }
}
