package fanfold.client.analysis.battleship;

import fanfold.client.stats.Estimate;
import fanfold.core.Parameter;
import fanfold.core.Tally;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.battleship.shooters.Strategy;
import java.util.List;

/**
 * How many shots one strategy needed under one candidate's rules. The components are the JSON keys.
 *
 * @param variant the candidate's name, which is empty if there is only one candidate
 * @param low the lower end of the mean's 95% interval
 * @param high its upper end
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

  static ShotStatistics of(String candidate, Strategy strategy, Tally tally) {
    Estimate shots = Estimate.ofMean(tally.momentsOf(ShootingSimulation.SHOTS));
    List<Long> counts = tally.countsOf(ShootingSimulation.SHOTS);
    return new ShotStatistics(
        candidate,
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

  /** How many games took exactly this many shots. The number may exceed this board's cells. */
  public long gamesOf(int shots) {
    return shots < gamesByShots.size() ? gamesByShots.get(shots) : 0;
  }

  /** The percentage of the games that took exactly this many shots. */
  public double percentOf(int shots) {
    return 100.0 * gamesOf(shots) / games;
  }

  /** Half the width of the mean's 95% interval. */
  public double margin() {
    return (high - low) / 2;
  }

  /** The fewest shots that finished at least this share of the games, and at least one game. */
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
