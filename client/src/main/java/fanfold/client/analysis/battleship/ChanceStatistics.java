package fanfold.client.analysis.battleship;

import fanfold.client.stats.Estimate;
import fanfold.games.battleship.layouts.Chances;
import java.util.Optional;
import java.util.stream.IntStream;

/** The 95% intervals and summary figures of one board's chances. */
public record ChanceStatistics(Chances chances) {
  /**
   * A cell's chance with its 95% interval. That is Wilson's interval, widened where the unequal
   * weights of importance sampling make the error larger.
   */
  public Estimate estimate(int cell) {
    double chance = chances.probabilities().get(cell);
    if (chances.exact() || isKnown(cell)) {
      return Estimate.exactly(chance);
    }
    long count = chances.counts().orElseThrow().get(cell).longValueExact();
    Estimate wilson = Estimate.ofChance(count, chances.layouts().longValueExact());
    double margin = Estimate.Z * chances.errors().get(cell);
    return new Estimate(
        chance,
        Math.clamp(chance - margin, 0, wilson.low()),
        Math.clamp(chance + margin, wilson.high(), 1));
  }

  /** Half the width of the widest interval of any cell. */
  public double widestMargin() {
    return IntStream.range(0, chances.probabilities().size())
        .mapToDouble(cell -> estimate(cell).margin())
        .max()
        .orElseThrow();
  }

  /** The mean chance of the {@link Chances#best} cells. There must be at least one. */
  public double bestChance() {
    return chances.best().stream()
        .mapToDouble(chances.probabilities()::get)
        .average()
        .orElseThrow();
  }

  /** The centre's chance divided by a corner's, or nothing if no layout has a ship on a corner. */
  public Optional<Estimate> centreToCorner() {
    return chances
        .centreToCorner()
        .map(
            ratio -> {
              double margin = Estimate.Z * ratio.error();
              return new Estimate(ratio.value(), ratio.value() - margin, ratio.value() + margin);
            });
  }

  private boolean isKnown(int cell) {
    return chances.answerAt(cell).isPresent() || chances.rules().blocked().contains(cell);
  }
}
