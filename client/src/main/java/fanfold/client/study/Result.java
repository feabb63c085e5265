package fanfold.client.study;

import static java.util.Objects.requireNonNullElse;

import fanfold.client.stats.Conditional;
import fanfold.client.stats.Estimate;
import fanfold.client.stats.Goal;
import fanfold.client.stats.Repeats;
import fanfold.client.stats.Statistic;
import fanfold.core.BadInput;
import fanfold.core.Measure;
import fanfold.core.Names;
import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import fanfold.core.TrialValue;
import fanfold.core.internal.Extremes;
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
 * @param phase the name of its draws. It is empty for a search, and in results of 0.2.0 and
 *     earlier.
 * @param repeats whether a program repeated the trials that were played twice
 */
public record Result(
    Map<String, String> candidate,
    List<Measure> measures,
    Tally tally,
    String phase,
    Repeats repeats) {
  public Result {
    measures = List.copyOf(measures);
    phase = requireNonNullElse(phase, "");
    repeats = requireNonNullElse(repeats, Repeats.NONE);
  }

  /** A result that names no phase, and of which no trial was played twice. */
  public Result(Map<String, String> candidate, List<Measure> measures, Tally tally) {
    this(candidate, measures, tally, "", Repeats.NONE);
  }

  /** Adds the measures that the tally holds although the simulation does not declare them. */
  static Result of(
      Map<String, String> candidate,
      List<Measure> declared,
      Tally tally,
      String phase,
      Repeats repeats) {
    List<Measure> all = new ArrayList<>(declared);
    all.removeIf(measure -> !tally.moments().containsKey(measure.name()));
    tally.moments().keySet().stream()
        .filter(recorded -> !Tally.isDerived(recorded))
        .filter(recorded -> declared.stream().noneMatch(known -> known.name().equals(recorded)))
        .forEach(recorded -> all.add(new Measure(recorded, false)));
    return new Result(candidate, all, tally, phase, repeats);
  }

  /** The {@link #candidate}, under the name that the JSON output gives it. */
  public Map<String, String> variant() {
    return candidate;
  }

  /**
   * A measure's mean, its {@linkplain Conditional conditional} mean such as {@code
   * won.conditional}, or a statistic that the study reports, with its 95% interval.
   */
  public Estimate estimate(String measure) {
    return goal(measure).level(tally);
  }

  /** How it differs from the first candidate's, trial by trial, if that was recorded. */
  public Optional<Estimate> difference(String measure) {
    return tally.moments().containsKey(Tally.difference(measure))
        ? Optional.of(goal(measure).difference(tally))
        : Optional.empty();
  }

  /** Whether the interval of the {@link #estimate} cannot be trusted. */
  public boolean isRough(String measure) {
    return estimate(measure).rough();
  }

  /** The same for the interval of the difference. */
  public boolean isDifferenceRough(String measure) {
    return difference(measure).filter(Estimate::rough).isPresent();
  }

  /**
   * How many trials a figure is over: all of them, unless it is conditional or a program's trials
   * failed.
   */
  public long trialsOf(String measure) {
    return goal(measure).trials(tally);
  }

  /**
   * The measures whose mean differs from their conditional mean, because only some trials recorded
   * them. This leaves out a chance that was recorded only in the trials where it happened.
   */
  public List<Measure> recordedInSomeTrials() {
    return measures.stream()
        .filter(measure -> Conditional.wasSkipped(tally, measure.name()))
        .filter(
            measure -> {
              long trials = Conditional.trials(tally, measure.name()).orElse(-1);
              long happened = tally.momentsOf(measure.name()).sum().longValue();
              return trials != 0 && !(measure.share() && happened == trials);
            })
        .toList();
  }

  /** The same with these statistics and conditional means among its measures. */
  public Result alsoReporting(List<String> names) {
    Stream<Measure> more = names.stream().filter(this::canEstimate).map(this::measureLike);
    return new Result(
        candidate,
        Stream.concat(measures.stream(), more).distinct().toList(),
        tally,
        phase,
        repeats);
  }

  /**
   * A record of each trial of a {@link Program}, by rising number. It is empty for any other
   * simulation.
   */
  public List<TrialRecord> trials() {
    return tally.log();
  }

  /** Those of the {@link #trials} that failed, and that the figures leave out. */
  public List<TrialRecord> failures() {
    return trials().stream().filter(TrialRecord::failed).toList();
  }

  /**
   * The three trials with a number's lowest values and the three with its highest, from the lowest
   * up. It is empty for a chance, and unless the result is of a run of a model or a program.
   */
  public List<TrialValue> extremeTrials(String number) {
    return phase.isEmpty() ? List.of() : Extremes.in(tally, number);
  }

  /** The same for the number's differences from the first candidate. */
  public List<TrialValue> largestDifferences(String number) {
    return extremeTrials(Tally.difference(number));
  }

  /** Each histogram or other row of counts, by name. */
  public SortedMap<String, List<Long>> histograms() {
    SortedMap<String, List<Long>> rows = new TreeMap<>(tally.counts());
    rows.keySet().removeIf(Tally::isDerived);
    return rows;
  }

  private Goal goal(String measure) {
    return new Goal(measure, 1, measure(measure).share());
  }

  /**
   * Whether the tally holds what this figure needs. A candidate may lack a measure that another
   * has, and results of earlier releases lack the counts for conditional means.
   */
  private boolean canEstimate(String name) {
    String number = Statistic.numberIn(name);
    return Conditional.isName(number)
        ? Conditional.trials(tally, Conditional.measureOf(number)).isPresent()
        : tally.moments().containsKey(number);
  }

  boolean isSketched(String number) {
    return tally.counts().containsKey(QuantileSketch.rowOf(number));
  }

  /** The measure, conditional mean or statistic of this name, in any letter case. */
  Measure measureLike(String typed) {
    List<String> names = measures.stream().map(Measure::name).toList();
    if (!typed.contains(".") || names.stream().anyMatch(typed::equalsIgnoreCase)) {
      return Measure.named(Names.find("measure", typed, names), measures);
    }
    String[] parts = typed.strip().split("\\.", 2);
    Measure base = Measure.named(Names.find("measure", parts[0], names), measures);
    String name = base.name() + "." + parts[1].toLowerCase(Locale.ROOT);
    String number = Statistic.numberIn(name);
    boolean isMean = number.equals(name);
    if (!Conditional.measureOf(number).equals(base.name())) {
      throw new BadInput(
          "a statistic is like loss.sd, loss.median, loss.p99, loss.top1, loss.bottom5 or won.conditional, not "
              + BadInput.quote(typed));
    } else if (!isMean && !isSketched(base.name())) {
      throw new BadInput("only a Model's numbers have statistics, and " + base.name() + " is none");
    } else if (Conditional.isName(number) && Conditional.trials(tally, base.name()).isEmpty()) {
      throw new BadInput("there is no count of the trials that recorded " + base.name());
    }
    return new Measure(name, isMean && base.share());
  }

  Measure measure(String name) {
    return Conditional.isName(name) ? measureLike(name) : Measure.named(name, measures);
  }
}
