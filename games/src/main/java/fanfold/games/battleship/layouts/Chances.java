package fanfold.games.battleship.layouts;

import fanfold.games.battleship.Answer;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Each cell's chance of holding a ship, after some shots or none. The lists are indexed by cell.
 *
 * @param layouts how many were counted or sampled
 * @param counts how many of them have a ship on the cell. Exact sequential chances have no counts,
 *     since their layouts are not equally likely.
 * @param errors standard errors, which are zero if it is exact
 */
public record Chances(
    Rules rules,
    List<Shot> shots,
    boolean exact,
    BigInteger layouts,
    Optional<List<BigInteger>> counts,
    List<Double> probabilities,
    List<Double> errors) {

  /** The centre's chance divided by a corner's, with an upper bound on its standard error. */
  public record Ratio(double value, double error) {}

  /** Exact sequential chances that are equal can differ by this share, from rounding. */
  private static final double ROUNDING = 1e-10;

  /**
   * The unshot cells with the highest chance, or none once every ship is sunk. Before the first
   * shot, the mirror images of a sampled best cell are included, since their true chances are
   * equal.
   */
  public List<Integer> best() {
    List<Integer> unshot =
        IntStream.range(0, probabilities.size())
            .filter(cell -> answerAt(cell).isEmpty())
            .filter(cell -> probabilities.get(cell) > 0)
            .boxed()
            .toList();
    Symmetry symmetry = exact || !shots.isEmpty() ? Symmetry.NONE : Symmetry.of(rules);
    return highest(unshot).stream()
        .flatMap(cell -> symmetry.equivalentCells(cell).stream())
        .distinct()
        .sorted()
        .toList();
  }

  /** The ratio of centre to corner, or nothing if no layout has a ship on a corner. */
  public Optional<Ratio> centreToCorner() {
    List<Integer> centre = rules.board().centre();
    List<Integer> corners = rules.board().corners();
    double corner = mean(probabilities, corners);
    if (corner == 0) {
      return Optional.empty();
    }
    double ratio = mean(probabilities, centre) / corner;
    // The error of a mean is at most the mean of the errors, however the cells are correlated.
    return Optional.of(
        new Ratio(ratio, (mean(errors, centre) + ratio * mean(errors, corners)) / corner));
  }

  /** The answer to the shot at this cell, if it has been shot. */
  public Optional<Answer> answerAt(int cell) {
    return shots.stream().filter(shot -> shot.cell() == cell).map(Shot::answer).findFirst();
  }

  private List<Integer> highest(List<Integer> cells) {
    if (counts.isPresent()) {
      List<BigInteger> count = counts.get();
      BigInteger most = cells.stream().map(count::get).reduce(BigInteger.ZERO, BigInteger::max);
      return cells.stream().filter(cell -> count.get(cell).equals(most)).toList();
    }
    double most = cells.stream().mapToDouble(probabilities::get).max().orElse(0);
    return cells.stream().filter(cell -> probabilities.get(cell) >= most * (1 - ROUNDING)).toList();
  }

  private static double mean(List<Double> values, List<Integer> cells) {
    return cells.stream().mapToDouble(values::get).average().orElseThrow();
  }
}
