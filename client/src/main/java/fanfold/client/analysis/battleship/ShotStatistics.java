package fanfold.client.analysis.battleship;

import fanfold.client.stats.Estimate;
import fanfold.core.Parameter;
import fanfold.core.Tally;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.battleship.shooters.Strategy;
import java.util.List;

/**
 * How one strategy did in one variant, as the JSON has it.
 *
 * @param gamesByShots how many games took 0 shots, 1 shot and so on
 */
public record ShotStatistics(
    String variant,
    String strategy,
    long games,
    double meanShots,
    double low,
    double high,
    int medianShots,
    double meanTurns,
    List<Long> gamesByShots) {

  public static ShotStatistics of(String variant, Strategy strategy, Tally tally) {
    Estimate shots = Estimate.ofMean(tally.momentsOf(ShootingSimulation.SHOTS));
    List<Long> counts = tally.countsOf(ShootingSimulation.SHOTS);
    return new ShotStatistics(
        variant,
        Parameter.wordFor(strategy),
        tally.trials(),
        shots.mean(),
        Math.max(shots.low(), 0),
        Math.min(shots.high(), counts.size() - 1),
        quantile(counts, tally.trials(), 0.5),
        tally.momentsOf(ShootingSimulation.TURNS).mean(),
        counts);
  }

  /** Such as {@code hunt}, or {@code spacing=apart hunt}. */
  public String label() {
    return (variant + " " + strategy).strip();
  }

  /** Larger boards take more shots than this one has cells. */
  public long gamesOf(int shots) {
    return shots < gamesByShots.size() ? gamesByShots.get(shots) : 0;
  }

  /** The fewest shots that were enough in this share of the games, and in at least one. */
  public int quantile(double share) {
    return quantile(gamesByShots, games, share);
  }

  private static int quantile(List<Long> counts, long games, double share) {
    int shots = 0;
    for (long over = counts.getFirst(); over < Math.max(1, share * games); ) {
      over += counts.get(++shots);
    }
    return shots;
  }
}
