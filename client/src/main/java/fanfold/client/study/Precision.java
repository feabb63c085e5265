package fanfold.client.study;

import fanfold.client.stats.Estimate;
import fanfold.core.BadInput;
import java.util.List;
import java.util.function.Function;

/**
 * How narrow a measure's 95% interval is to be.
 *
 * <p>Stopping as soon as an interval looks narrow would favour samples that understate the spread.
 * So pilot rounds only fix the size of a final round, and the result comes from its fresh draws
 * alone (after Stein's two-stage procedure, 1945). That size has room to spare. A final round that
 * still falls short, which is rare, serves as the pilot of another.
 *
 * <p>A small sample cannot see a rare, large value. So the final round is never smaller than a
 * floor, its interval allows for skew, and a mean that rests on a few values is not accepted.
 *
 * @param margin half the interval's width
 * @param relative whether the margin is a fraction of the mean
 * @param mostTrials the bound on each candidate's trials, those of the pilots included
 * @param leastTrials the floor for the final round, as far as that bound allows
 */
public record Precision(
    String measure, double margin, boolean relative, long mostTrials, long leastTrials) {
  /** The trials of a plain {@code fanfold run}, and the usual floor. */
  public static final long USUAL_TRIALS = 100_000;

  private static final long FIRST_PILOT = 1_000;
  private static final int PILOT_GROWTH = 4;
  private static final double ROOM_TO_SPARE = 1.3;

  /**
   * A pilot is large enough to size the final round if its margin is at most this many times the
   * wanted one.
   */
  private static final double NEAR = 4;

  /**
   * A round to play.
   *
   * @param before each candidate's trials in the earlier rounds
   */
  record Step(int number, boolean pilot, long trials, long before) {
    String name() {
      return (pilot ? "pilot-" : "final-") + number;
    }
  }

  public Precision {
    if (!(margin > 0 && Double.isFinite(margin))) {
      throw new BadInput("a precision must be above 0, not " + margin);
    }
  }

  /** A precision with the usual floor. */
  public Precision(String measure, double margin, boolean relative, long mostTrials) {
    this(measure, margin, relative, mostTrials, USUAL_TRIALS);
  }

  /** Whether every candidate has an interval that is narrow enough and can be trusted. */
  public boolean isMetBy(List<Result> results) {
    return !isRoughIn(results) && results.stream().allMatch(result -> excess(result) <= 1);
  }

  /** Whether any candidate has an interval that cannot be trusted. */
  public boolean isRoughIn(List<Result> results) {
    return results.stream().anyMatch(result -> result.isRough(result.measureLike(measure).name()));
  }

  List<Result> reach(Function<Step, List<Result>> play) {
    long played = 0;
    long trials = Math.min(FIRST_PILOT, Math.max(2, leastTrials));
    boolean pilot = true;
    for (int number = 1; ; number++) {
      long left = mostTrials - played;
      // If less than this round's size would be left, make it the last. A pilot then takes all the
      // trials that are left.
      if (trials > left / 2) {
        trials = pilot ? left : Math.min(trials, left);
        pilot = false;
      }
      List<Result> results = play.apply(new Step(number, pilot, trials, played));
      played += trials;
      if (!pilot && (isMetBy(results) || mostTrials - played <= trials)) {
        return results;
      }
      double excess = results.stream().mapToDouble(this::excess).max().orElseThrow();
      pilot = !results.stream().allMatch(this::canBeJudgedBy);
      double growth = pilot ? PILOT_GROWTH : Math.max(1, ROOM_TO_SPARE * excess * excess);
      trials = Math.max((long) Math.ceil(trials * growth), pilot ? 0 : leastTrials);
    }
  }

  private boolean canBeJudgedBy(Result pilot) {
    double mean = pilot.estimate(measure).mean();
    if (pilot.measure(measure).share()
        && pilot.trialsOf(measure) * Math.min(mean, 1 - mean) < Estimate.ENOUGH_VALUES) {
      // Too few events to plan by, but another round of this size is nearly sure to be enough.
      return excess(pilot) <= 1 / NEAR;
    }
    return !pilot.isRough(measure) && excess(pilot) <= NEAR;
  }

  /** The ratio of a result's margin to the wanted one. */
  private double excess(Result result) {
    Estimate estimate = result.estimate(result.measureLike(measure).name());
    return estimate.margin() == 0
        ? 0
        : estimate.margin() / (relative ? margin * Math.abs(estimate.mean()) : margin);
  }
}
