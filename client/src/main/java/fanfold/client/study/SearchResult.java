package fanfold.client.study;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Generation;
import fanfold.client.stats.Goal;
import java.util.List;

/**
 * What a search found.
 *
 * @param best the winner, measured on trials that had no part in choosing it
 * @param neighbours the candidates one step from the winner. They played the same trials, and their
 *     {@link Result#difference} is from the winner.
 * @param generations how the search converged
 * @param trialsPlayed all the search's trials together
 */
public record SearchResult(
    Goal goal,
    Result best,
    List<Result> neighbours,
    List<Generation> generations,
    long trialsPlayed) {
  public SearchResult {
    neighbours = List.copyOf(neighbours);
    generations = List.copyOf(generations);
  }

  /** Whether a neighbour's trials fail to show that it is worse than the winner. */
  public boolean isTooCloseToCall(Result neighbour) {
    Estimate difference = goal.difference(neighbour.tally());
    boolean worse = goal.sign() > 0 ? difference.high() < 0 : difference.low() > 0;
    return !worse || neighbour.isDifferenceRough(goal.measure());
  }
}
