package fanfold.client.stats;

import fanfold.core.Tally;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The mean or {@link Statistic} that a search is to improve. It may be {@link Conditional}.
 *
 * @param sign 1 to maximise it, -1 to minimise it or its distance from the target
 * @param share whether its values lie from 0 to 1
 * @param target the value to come close to, if there is one
 */
public record Goal(String measure, int sign, boolean share, @Nullable Double target) {
  /** A goal without a target. */
  public Goal(String measure, int sign, boolean share) {
    this(measure, sign, share, null);
  }

  public static Goal highestShare(String measure) {
    return new Goal(measure, 1, true);
  }

  /** Its value alone, which is quicker than {@link #level}. It is NaN if no trial has one. */
  public double value(Tally tally) {
    return statisticIn(tally)
        .map(statistic -> statistic.estimate(tally).mean())
        .orElseGet(() -> Sample.of(tally, measure).moments().mean());
  }

  /** How many trials its value is over: all of them, unless it is conditional. */
  public long trials(Tally tally) {
    return Sample.of(tally, statisticIn(tally).map(Statistic::number).orElse(measure))
        .moments()
        .count();
  }

  /** How good a value is. Higher is better. */
  public double fitness(double value) {
    return sign * (target == null ? value : Math.abs(value - target));
  }

  /** Its value and interval. With a fine sketch, a mean's interval allows for skew. */
  public Estimate level(Tally tally) {
    return statisticIn(tally)
        .map(statistic -> statistic.estimate(tally))
        .orElseGet(
            () -> share ? Sample.of(tally, measure).share() : Sample.of(tally, measure).mean());
  }

  /** Whether its interval cannot be trusted. */
  public boolean restsOnFewValues(Tally tally) {
    return level(tally).rough();
  }

  /** How the mean differs from that of the first candidate of a paired round. */
  public Estimate difference(Tally tally) {
    String differences = Tally.difference(measure);
    return share
        ? Estimate.ofShareDifference(tally.momentsOf(differences))
        : new Sample(tally, differences, 0).mean();
  }

  /**
   * The same for any goal. A statistic or a conditional mean has no trial-by-trial differences, so
   * its interval is the wider one for independent samples.
   */
  public Estimate difference(Tally tally, Tally first) {
    if (tally.moments().containsKey(measure)) {
      return difference(tally);
    }
    Estimate own = level(tally);
    Estimate other = level(first);
    double change = own.mean() - other.mean();
    return new Estimate(
        change,
        change - StrictMath.hypot(own.mean() - own.low(), other.high() - other.mean()),
        change + StrictMath.hypot(own.high() - own.mean(), other.mean() - other.low()),
        own.rough() || other.rough());
  }

  /** How much higher its {@link #fitness} is than that of the first candidate of a paired round. */
  public Estimate gain(Tally tally, Tally first) {
    Estimate change = difference(tally, first);
    if (target == null) {
      return change.times(sign);
    }
    Estimate own = level(tally).plus(Estimate.exactly(-target));
    Estimate other = level(first).plus(Estimate.exactly(-target));
    double gain = Math.abs(other.mean()) - Math.abs(own.mean());
    // On one side of the target, the errors of shared draws cancel. Across it, they add up.
    boolean oneSide = !own.includes(0) && !other.includes(0) && own.mean() * other.mean() > 0;
    double reach = oneSide ? change.margin() : own.margin() + other.margin();
    return new Estimate(gain, gain - reach, gain + reach, change.rough());
  }

  private Optional<Statistic> statisticIn(Tally tally) {
    return tally.moments().containsKey(measure) ? Optional.empty() : Statistic.named(measure);
  }
}
