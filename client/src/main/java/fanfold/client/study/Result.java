package fanfold.client.study;

import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Statistic;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Moments;
import fanfold.core.Names;
import fanfold.core.Tally;
import fanfold.core.internal.QuantileSketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What one candidate's trials came to. It is immutable.
 *
 * @param candidate the parameter values that set it apart from the other candidates
 * @param measures what it recorded a mean of, the main measure first
 */
public record Result(Map<String, String> candidate, List<Measure> measures, Tally tally) {
  /** The spread of a measure is poorly known until this many of its values are not zero. */
  static final int ENOUGH_VALUES = 100;

  public Result {
    measures = List.copyOf(measures);
  }

  /** Adds the measures that the tally holds although the simulation does not declare them. */
  static Result of(Map<String, String> candidate, List<Measure> declared, Tally tally) {
    List<Measure> all = new ArrayList<>(declared);
    all.removeIf(measure -> !tally.moments().containsKey(measure.name()));
    tally.moments().keySet().stream()
        .filter(recorded -> !Tally.isDerived(recorded))
        .filter(recorded -> declared.stream().noneMatch(known -> known.name().equals(recorded)))
        .forEach(recorded -> all.add(new Measure(recorded, false)));
    return new Result(candidate, all, tally);
  }

  /** The {@link #candidate}, under the name that the JSON output gives it. */
  public Map<String, String> variant() {
    return candidate;
  }

  /** A measure's mean or a statistic, with its 95% interval. See {@link #isRough}. */
  public Estimate estimate(String measure) {
    return goal(measure).level(tally);
  }

  /** How it differs from the first candidate's, trial by trial, if that was recorded. */
  public Optional<Estimate> difference(String measure) {
    return tally.moments().containsKey(Tally.difference(measure))
        ? Optional.of(goal(measure).difference(tally))
        : Optional.empty();
  }

  /**
   * Whether the interval cannot be trusted. The interval of a share always can. Any other number
   * has no bound, so if it was seldom other than 0, or a few extreme values make up much of it, the
   * trials may have missed most of its mean.
   */
  public boolean isRough(String measure) {
    boolean isMean = tally.moments().containsKey(measure);
    return !measure(measure).share()
        && ((isMean && isThin(measure)) || goal(measure).restsOnFewValues(tally));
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

  /** The same with these statistics among its measures. Other names change nothing. */
  Result alsoReporting(List<String> names) {
    Stream<Measure> statistics =
        names.stream()
            .filter(
                name ->
                    !tally.moments().containsKey(name)
                        && Statistic.named(name)
                            .filter(each -> isSketched(each.number()))
                            .isPresent())
            .map(name -> new Measure(name, false));
    return new Result(
        candidate, Stream.concat(measures.stream(), statistics).distinct().toList(), tally);
  }

  boolean isSketched(String number) {
    return tally.counts().containsKey(QuantileSketch.rowOf(number));
  }

  /** The measure or statistic of this name, in any letter case. */
  Measure measureLike(String typed) {
    List<String> names = measures.stream().map(Measure::name).toList();
    if (!typed.contains(".") || names.stream().anyMatch(typed::equalsIgnoreCase)) {
      return measure(Names.find("measure", typed, names));
    }
    Statistic statistic =
        Statistic.named(typed.strip())
            .orElseThrow(
                () ->
                    new BadInput(
                        "a statistic is like loss.sd, loss.median, loss.p99, loss.top1 or loss.bottom5, not "
                            + BadInput.quote(typed)));
    String number = Names.find("measure", statistic.number(), names);
    if (!isSketched(number)) {
      throw new BadInput("only a Model's numbers have statistics, and " + number + " is none");
    }
    return new Measure(
        number + typed.substring(typed.indexOf('.')).strip().toLowerCase(Locale.ROOT), false);
  }

  Measure measure(String name) {
    return Measure.named(name, measures);
  }
}
