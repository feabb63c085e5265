package fanfold.client.cli.simulation;

import com.fasterxml.jackson.annotation.JsonInclude;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Conditional;
import fanfold.client.stats.Estimate;
import fanfold.client.stats.Statistic;
import fanfold.client.study.Result;
import fanfold.client.study.SequentialComparison;
import fanfold.core.Measure;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One candidate's figure for one measure, under the names that the JSON gives it.
 *
 * @param rough whether the interval cannot be trusted
 * @param trials how many trials it is over. It is given only for a conditional figure, or where
 *     that is not all of them.
 * @param difference from the first candidate, trial by trial
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record MeasureRow(
    double mean,
    double low,
    double high,
    boolean share,
    boolean rough,
    @Nullable Long trials,
    @Nullable MeasureRow difference) {
  static final String ROUGH =
      "* Not to be trusted: the figure rests on a few values, on a very long tail, or on values that never varied."
          + " More trials may help; a rare event is best recorded as a chance.";

  /** A sequential comparison widens the intervals, since it chose when to stop. */
  static MeasureRow of(Result result, String measure, Optional<SequentialComparison> test) {
    boolean share = Measure.named(measure, result.measures()).share();
    long trials = result.trialsOf(measure);
    Estimate usualLevel = result.estimate(measure);
    Estimate level = test.map(each -> each.widened(usualLevel, trials)).orElse(usualLevel);
    return new MeasureRow(
        level.mean(),
        share ? Math.max(0, level.low()) : level.low(),
        share ? Math.min(1, level.high()) : level.high(),
        share,
        level.rough(),
        Conditional.isName(Statistic.numberIn(measure)) || trials < result.trials().size()
            ? trials
            : null,
        result
            .difference(measure)
            .map(usual -> test.map(each -> each.difference(result, measure)).orElse(usual))
            .map(difference -> of(difference, share))
            .orElse(null));
  }

  static MeasureRow of(Estimate estimate, boolean share) {
    return new MeasureRow(
        estimate.mean(), estimate.low(), estimate.high(), share, estimate.rough(), null, null);
  }

  Estimate estimate() {
    return new Estimate(mean, low, high, rough);
  }

  /** The mean and its interval. */
  List<String> cells() {
    if (Double.isNaN(mean)) {
      return List.of("", "never recorded");
    }
    return List.of(show(mean), show(low) + " to " + show(high) + (rough ? " *" : ""));
  }

  boolean hasRoughPart() {
    return rough || (difference != null && difference.rough);
  }

  private String show(double value) {
    double scale = share ? 100 : 1;
    return Format.within(scale * value, scale * estimate().margin()) + (share ? "%" : "");
  }
}
