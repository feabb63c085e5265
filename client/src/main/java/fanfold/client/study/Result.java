package fanfold.client.study;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.core.Measure;
import fanfold.core.Moments;
import fanfold.core.Tally;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** What one variant's trials came to. */
public record Result(Map<String, String> variant, List<Measure> measures, Tally tally) {
  /** With fewer values than this that tell anything, their spread is not known well. */
  static final int ENOUGH_VALUES = 100;

  public Result {
    measures = List.copyOf(measures);
  }

  /** The measure's mean, with its 95% interval. See {@link #isRough}. */
  public Estimate estimate(String measure) {
    return goal(measure).level(tally);
  }

  /** How it differs from the first variant's, trial by trial, if that was recorded. */
  public Optional<Estimate> difference(String measure) {
    return tally.moments().containsKey(Tally.difference(measure))
        ? Optional.of(goal(measure).difference(tally))
        : Optional.empty();
  }

  /**
   * Whether the interval cannot be trusted. A share's always can. Any other number is unbounded, so
   * if it was seldom or never other than 0, nothing says how much the trials have missed.
   */
  public boolean isRough(String measure) {
    return !measure(measure).share() && isThin(measure);
  }

  /** The same for the interval of the difference. */
  public boolean isDifferenceRough(String measure) {
    return !measure(measure).share() && isThin(Tally.difference(measure));
  }

  /** Each histogram or other row of counts, by name. */
  public SortedMap<String, List<Long>> histograms() {
    SortedMap<String, List<Long>> rows = new TreeMap<>(tally.counts());
    rows.keySet().removeIf(Tally::isDerived);
    return rows;
  }

  /** How many ones there were, or zeros if those were fewer. */
  static double rarerOf(Moments shares) {
    return shares.count() * Math.min(shares.mean(), 1 - shares.mean());
  }

  private boolean isThin(String recorded) {
    Moments values = tally.momentsOf(recorded);
    long nonzero =
        tally.counts().getOrDefault(Tally.nonzero(recorded), List.of(values.count())).getFirst();
    // Where sum and squares agree, the values are 0 and 1, of which either may be the rare one.
    boolean lopsided =
        values.sum().compareTo(values.squares()) == 0 && rarerOf(values) < ENOUGH_VALUES;
    return nonzero < ENOUGH_VALUES || lopsided || values.deviation() == 0;
  }

  private Goal goal(String measure) {
    return new Goal(measure, 1, measure(measure).share());
  }

  Measure measure(String name) {
    return Measure.named(name, measures);
  }
}
