package fanfold.client.analysis.duel;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.stats.Estimate;
import fanfold.core.Parameter;
import fanfold.core.Tally;
import fanfold.games.duel.Duel;
import fanfold.games.duel.Strategy;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Two strategies that play each other.
 *
 * @param start the {@link Duel} parameters that set the numbers, the target and the moves so far
 */
public record Matchup(Map<String, String> start, Strategy first, Strategy second) {
  /**
   * How often the games ended one way.
   *
   * @param share of all games, with its 95% interval
   */
  public record Frequency(long games, Estimate share) {}

  /**
   * Plays one round. The result's keys are {@link Duel#FIRST_WINS}, {@link Duel#DRAWS} and {@link
   * Duel#SECOND_WINS}, in that order.
   */
  public Map<String, Frequency> play(Rounds rounds, long seed, long games) {
    Map<String, String> parameters = new HashMap<>(start);
    parameters.put(Duel.FIRST.name(), Parameter.wordFor(first));
    parameters.put(Duel.SECOND.name(), Parameter.wordFor(second));
    Tally tally = rounds.play(Round.of(Duel.NAME, parameters, seed, "duel", games)).getFirst();
    Map<String, Frequency> outcomes = new LinkedHashMap<>();
    for (String outcome : List.of(Duel.FIRST_WINS, Duel.DRAWS, Duel.SECOND_WINS)) {
      long times = tally.momentsOf(outcome).sum().longValueExact();
      outcomes.put(outcome, new Frequency(times, Estimate.ofChance(times, games)));
    }
    return outcomes;
  }
}
