package fanfold.games.battleship.layouts;

import fanfold.core.Draws;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.ShipSet;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Counts and samples the completions of a partial layout by the transfer-matrix method
 * (broken-profile dynamic programming). Each completion is a path through a graph that decides one
 * cell after another. The graph's size depends on the board's width, and hardly on how many ships
 * there are or how tightly they fit, so it works where enumerating ships does not.
 *
 * <p>Ships must not overlap, and the wrecks must be placed. A sweep is immutable.
 */
public final class Sweep {
  private final int[] placed;
  private final List<ShipSet> twins;
  private final List<SweepFrontier.Moves> moves = new ArrayList<>();

  /** For each step and state, the number of paths from there to the end. */
  private final List<BigInteger[]> paths = new ArrayList<>();

  /**
   * Builds the graph.
   *
   * @throws StepBudget.Exceeded if it is too large
   */
  public Sweep(PartialLayout known, StepBudget budget) {
    placed = known.layout();
    twins = known.interchangeable(known.free());
    SweepFrontier frontier = new SweepFrontier(known, twins, budget);
    while (frontier.hasCellsAhead()) {
      moves.add(frontier.advance());
    }
    paths.add(filled(frontier.states(), BigInteger.ONE));
    for (SweepFrontier.Moves step : moves.reversed()) {
      BigInteger[] from = filled(step.states(), BigInteger.ZERO);
      for (int state = 0; state < from.length; state++) {
        for (int move = step.first(state); move < step.first(state + 1); move++) {
          from[state] = from[state].add(paths.getLast()[step.target(move)]);
        }
      }
      paths.add(from);
    }
    Collections.reverse(paths);
  }

  /** How many completions there are if twins are not told apart. */
  public BigInteger unlabelledCount() {
    return paths.getFirst()[0];
  }

  public CellCounts cellCounts(Positions positions) {
    BigInteger[] counts = filled(positions.rules().board().cells(), BigInteger.ZERO);
    BigInteger[] byPosition = filled(positions.limit(), BigInteger.ZERO);
    Arrays.stream(placed)
        .filter(p -> p != PartialLayout.FREE)
        .forEach(p -> byPosition[p] = unlabelledCount());
    BigInteger[] pathsFromStart = {BigInteger.ONE};
    for (int i = 0; i < moves.size(); i++) {
      pathsFromStart = accumulate(moves.get(i), pathsFromStart, paths.get(i + 1), byPosition);
    }
    for (int position = 0; position < byPosition.length; position++) {
      for (int cell : positions.cells(position)) {
        counts[cell] = counts[cell].add(byPosition[position]);
      }
    }
    BigInteger labellings =
        twins.stream()
            .flatMap(group -> IntStream.rangeClosed(1, group.count()).mapToObj(BigInteger::valueOf))
            .reduce(BigInteger.ONE, BigInteger::multiply);
    return new CellCounts(unlabelledCount(), List.of(counts)).times(labellings);
  }

  /** Writes one of the completions, each as likely as any other. There must be one. */
  public void deal(Draws draws, int[] layout) {
    System.arraycopy(placed, 0, layout, 0, placed.length);
    List<ShipSet> unplaced = new ArrayList<>(twins);
    int state = 0;
    for (int i = 0; i < moves.size(); i++) {
      SweepFrontier.Moves step = moves.get(i);
      int move = pick(step, state, paths.get(i)[state], paths.get(i + 1), draws);
      if (step.placesShip(move)) {
        ShipSet group = unplaced.get(step.group(move));
        int ship = group.toArray()[draws.below(group.count())];
        layout[ship] = step.position(move);
        unplaced.set(step.group(move), group.without(ship));
      }
      state = step.target(move);
    }
  }

  private static int pick(
      SweepFrontier.Moves step, int state, BigInteger all, BigInteger[] pathsToEnd, Draws draws) {
    double threshold = draws.fraction() * all.doubleValue();
    int picked = -1;
    for (int move = step.first(state); move < step.first(state + 1) && threshold >= 0; move++) {
      if (pathsToEnd[step.target(move)].signum() > 0) {
        picked = move;
        threshold -= pathsToEnd[step.target(move)].doubleValue();
      }
    }
    return picked;
  }

  /**
   * Adds the number of paths through each move to its position, and returns the number of paths
   * from the start to each state of the next step.
   */
  private static BigInteger[] accumulate(
      SweepFrontier.Moves step,
      BigInteger[] pathsFromStart,
      BigInteger[] pathsToEnd,
      BigInteger[] byPosition) {
    BigInteger[] next = filled(pathsToEnd.length, BigInteger.ZERO);
    for (int state = 0; state < pathsFromStart.length; state++) {
      for (int move = step.first(state); move < step.first(state + 1); move++) {
        int target = step.target(move);
        next[target] = next[target].add(pathsFromStart[state]);
        if (step.placesShip(move)) {
          int position = step.position(move);
          byPosition[position] =
              byPosition[position].add(pathsFromStart[state].multiply(pathsToEnd[target]));
        }
      }
    }
    return next;
  }

  private static BigInteger[] filled(int length, BigInteger value) {
    return Collections.nCopies(length, value).toArray(BigInteger[]::new);
  }
}
