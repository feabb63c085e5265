package fanfold.client.internal.search;

import fanfold.client.stats.Generation;
import fanfold.core.Tally;
import java.util.List;
import java.util.Map;

/**
 * What a search ends with.
 *
 * @param winner its tally is from trials that had no part in choosing it
 * @param neighbours the candidates one step from the winner, paired with it on those trials
 * @param leftOut how many more neighbours there were than those trials allowed for
 * @param played all the search's trials together
 */
public record SearchOutcome(
    Measured winner,
    List<Measured> neighbours,
    int leftOut,
    List<Generation> generations,
    long played) {

  /** A candidate's parameter values, and its tally. */
  public record Measured(Map<String, String> candidate, Tally tally) {}
}
