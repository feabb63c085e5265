package fanfold.games.battleship.shooters;

import fanfold.core.Draws;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Chooses a shot by rollouts: it simulates whole searches for the hidden ships, and takes the first
 * shot of the shortest.
 *
 * <p>Always shooting the likeliest cell leaves gaps that each need a shot of their own. So it first
 * tries each pattern of diagonals that the smallest ship must cross, and then tries several first
 * shots with the best pattern.
 */
final class ShotPlanner {
  static final int NONE = -1;

  /**
   * The factor on the score of a cell on the pattern. This and {@link #OPENINGS} were tuned by
   * experiment.
   */
  private static final double PATTERN_BONUS = 1.6;

  private static final int OPENINGS = 6;

  /** Rollouts are skipped while the hidden ships have more possible positions than this. */
  private static final int MAX_POSITIONS = 1000;

  private final Board board;
  private final Map<Integer, List<int[]>> diagonals = new HashMap<>();

  /**
   * A factor of about 1 for each cell, with a little noise that breaks ties differently in each
   * game.
   */
  private final double[] noPattern;

  /** The best pattern so far: a factor on each cell's {@link HiddenShips#findScore}. */
  private double[] pattern;

  ShotPlanner(Positions positions) {
    board = positions.rules().board();
    noPattern = new double[board.cells()];
    pattern = noPattern;
  }

  void newGame(Draws draws) {
    Arrays.setAll(noPattern, _ -> 1 + 1e-6 * draws.fraction());
    pattern = noPattern;
  }

  /** The value of a shot at the cell under the best pattern so far. */
  double searchValue(int cell, HiddenShips ships) {
    return ships.findScore(cell) * pattern[cell];
  }

  /** Where the best search starts, or {@link #NONE} if there is nothing to find. */
  int firstShot(HiddenShips ships) {
    int best = next(ships, pattern);
    if (best == NONE || ships.possiblePositions() > MAX_POSITIONS) {
      return best;
    }
    double shortest = Double.POSITIVE_INFINITY;
    for (double[] other : patterns(Math.min(ships.smallest(), Diagonals.WIDEST_GAP))) {
      int opening = next(ships, other);
      double length = expectedLength(ships, opening, other);
      if (length < shortest) {
        shortest = length;
        best = opening;
        pattern = other;
      }
    }
    double[] untried = new double[board.cells()];
    Arrays.setAll(untried, cell -> searchValue(cell, ships));
    untried[best] = 0;
    for (int tried = 1; tried < OPENINGS && highest(untried) != NONE; tried++) {
      int opening = highest(untried);
      untried[opening] = 0;
      double length = expectedLength(ships, opening, pattern);
      if (length < shortest) {
        shortest = length;
        best = opening;
      }
    }
    return best;
  }

  /** The cell with the highest score, or {@link #NONE} if none is above zero. */
  static int highest(double[] scores) {
    int best = NONE;
    for (int cell = 0; cell < scores.length; cell++) {
      best = scores[cell] > (best == NONE ? 0 : scores[best]) ? cell : best;
    }
    return best;
  }

  /** The shots that it takes on average, after the opening, until every ship has been found. */
  private double expectedLength(HiddenShips ships, int opening, double[] factors) {
    HiddenShips rollout = new HiddenShips(ships);
    double length = 0;
    for (int cell = opening; cell != NONE; cell = next(rollout, factors)) {
      rollout.simulateShot(cell);
      length += 1 - rollout.allFound();
    }
    return length;
  }

  private static int next(HiddenShips ships, double[] factors) {
    int best = NONE;
    double max = 0;
    for (int cell = 0; cell < factors.length; cell++) {
      double searchValue = ships.findScore(cell) * factors[cell];
      if (searchValue > max) {
        max = searchValue;
        best = cell;
      }
    }
    return best;
  }

  /** The neutral pattern, and each set of diagonals that are {@code gap} cells apart. */
  private List<double[]> patterns(int gap) {
    List<double[]> patterns = new ArrayList<>();
    patterns.add(noPattern);
    for (int[] cells : diagonals.computeIfAbsent(gap, _ -> Diagonals.apart(gap, board))) {
      double[] factors = noPattern.clone();
      for (int cell : cells) {
        factors[cell] *= PATTERN_BONUS;
      }
      patterns.add(factors);
    }
    return patterns;
  }
}
