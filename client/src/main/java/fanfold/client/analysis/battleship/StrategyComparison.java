package fanfold.client.analysis.battleship;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.stats.Estimate;
import fanfold.core.BadInput;
import fanfold.core.Parameter;
import fanfold.core.Tally;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.shooters.ShootingSimulation;
import fanfold.games.battleship.shooters.Strategy;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Plays several strategies against the same random fleets.
 *
 * @param fleet the {@link LayoutText} of a fleet to hide in every game, or empty for random ones
 * @param weights the text of robust's weights, or empty for those that ship
 * @param name the candidate's name in the results, which is empty if there is only one candidate
 */
public record StrategyComparison(
    String name,
    Rules rules,
    int shotsPerTurn,
    List<Strategy> strategies,
    String fleet,
    String weights) {
  /**
   * One strategy's result.
   *
   * @param extraShots the mean of its shots minus the first strategy's, paired game by game. The
   *     first strategy has none.
   */
  public record StrategyResult(ShotStatistics statistics, Optional<Estimate> extraShots) {}

  /**
   * The default number of games, which depends on the slowest strategy.
   *
   * @throws BadInput if the fleet cannot be dealt
   */
  public long defaultGames() {
    return ShootingSimulation.defaultGames(rules, Collections.max(strategies));
  }

  /** Plays one round, and returns a result for each strategy, in order. */
  public List<StrategyResult> play(Rounds rounds, long seed, long games) {
    Map<String, String> parameters =
        rules.parametersWith(ShootingSimulation.SHOTS_PER_TURN, Integer.toString(shotsPerTurn));
    if (!fleet.isEmpty()) {
      parameters.put(ShootingSimulation.FLEET.name(), fleet);
    }
    if (!weights.isEmpty()) {
      parameters.put(ShootingSimulation.WEIGHTS.name(), weights);
    }
    List<Map<String, String>> candidates =
        strategies.stream()
            .map(each -> Map.of(ShootingSimulation.STRATEGY.name(), Parameter.wordFor(each)))
            .toList();
    List<Tally> tallies =
        rounds.play(
            Round.of(ShootingSimulation.NAME, parameters, seed, "shoot", games)
                .withCandidates(candidates, candidates.size() > 1));
    return IntStream.range(0, strategies.size()).mapToObj(i -> result(i, tallies.get(i))).toList();
  }

  private StrategyResult result(int index, Tally tally) {
    String difference = Tally.difference(ShootingSimulation.SHOTS);
    return new StrategyResult(
        ShotStatistics.of(name, strategies.get(index), tally),
        index == 0 ? Optional.empty() : Optional.of(Estimate.ofMean(tally.momentsOf(difference))));
  }
}
