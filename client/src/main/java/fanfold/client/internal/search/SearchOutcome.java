package fanfold.client.internal.search;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Generation;
import fanfold.core.Tally;
import java.util.List;

/**
 * What a search ends with.
 *
 * @param tally the winner's, from trials that had no part in choosing it
 * @param played all the search's trials together
 */
public record SearchOutcome<T>(
    T winner,
    Tally tally,
    List<Neighbour<T>> neighbours,
    List<Generation> generations,
    long played) {

  /** A point next to the winner, what it came to on those same trials, and how that differed. */
  public record Neighbour<T>(T point, Tally tally, Estimate difference) {}
}
