package fanfold.client.stats;

import fanfold.core.BadInput;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.QuantileSketch;
import java.util.List;
import java.util.Optional;

/**
 * The values of one measure in a tally.
 *
 * @param leftOut how many trials are no part of the sample. The tally holds a 0 for each.
 */
record Sample(Tally tally, String measure, long leftOut) {

  /** The name may be {@link Conditional}. */
  static Sample of(Tally tally, String name) {
    if (tally.moments().containsKey(name)) {
      return new Sample(tally, name, 0);
    }
    String measure = Conditional.measureOf(name);
    if (!tally.moments().containsKey(measure)) {
      throw new BadInput("a candidate does not declare " + measure + "; declare it in all of them");
    }
    long recorded =
        Conditional.trials(tally, measure)
            .orElseThrow(
                () -> new BadInput("there is no count of the trials that recorded " + measure));
    return new Sample(tally, measure, tally.trials() - recorded);
  }

  /** The log odds of an event, which half an event on each side keeps finite (Haldane, 1956). */
  static double logOdds(double events, long trials) {
    return StrictMath.log((events + 0.5) / (trials - events + 0.5));
  }

  Moments moments() {
    Moments all = tally.momentsOf(measure);
    return leftOut == 0 ? all : new Moments(all.count() - leftOut, all.sum(), all.squares());
  }

  /** Empty unless the tally holds a sketch of the values. */
  Optional<Distribution> distribution() {
    return Distribution.in(tally, measure, leftOut);
  }

  /** For values from 0 to 1, whose interval can always be trusted. */
  Estimate share() {
    return moments().count() == 0
        ? new Estimate(Double.NaN, 0, 1, true)
        : Estimate.ofShare(moments());
  }

  /**
   * A number has no bound. If it was seldom other than 0, or a few extreme values make up much of
   * it, the trials may have missed most of its mean. With a fine sketch, the interval allows for
   * skew.
   */
  Estimate mean() {
    Estimate symmetric = Estimate.ofMean(moments()).withRough(isThin());
    return distribution()
        .map(
            values ->
                (isFine() ? values.shape().allowingForSkew(symmetric) : symmetric)
                    .withRough(symmetric.rough() || values.restsOnFewValues()))
        .orElse(symmetric);
  }

  private boolean isFine() {
    return QuantileSketch.of(tally.countsOf(QuantileSketch.rowOf(measure))).isFine();
  }

  private boolean isThin() {
    Moments values = moments();
    long nonzero =
        tally.counts().getOrDefault(Tally.nonzero(measure), List.of(values.count())).getFirst();
    // Where sum and squares agree, the values are 0 and 1, of which either may be the rare one.
    boolean lopsided =
        values.sum().compareTo(values.squares()) == 0
            && values.count() * Math.min(values.mean(), 1 - values.mean()) < Estimate.ENOUGH_VALUES;
    return nonzero < Estimate.ENOUGH_VALUES || lopsided || values.deviation() == 0;
  }
}
