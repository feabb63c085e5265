package fanfold.client.cli.simulation;

import com.fasterxml.jackson.annotation.JsonInclude;
import fanfold.client.internal.text.Format;
import fanfold.client.stats.Estimate;
import fanfold.client.study.Result;
import fanfold.core.Measure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One candidate's figure for one measure, under the names that the JSON gives it.
 *
 * @param rough whether the interval cannot be trusted
 * @param difference from the first candidate, trial by trial
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
record MeasureRow(
    double mean,
    double low,
    double high,
    boolean share,
    boolean rough,
    @Nullable MeasureRow difference) {
  static final String ROUGH =
      "* Not to be trusted: the figure rests on a few values, or on values that never varied."
          + " More trials may help; a rare event is best recorded as a chance.";

  static MeasureRow of(Result result, String measure) {
    boolean share = Measure.named(measure, result.measures()).share();
    MeasureRow difference =
        result
            .difference(measure)
            .map(estimate -> of(estimate, share, result.isDifferenceRough(measure), null))
            .orElse(null);
    return of(result.estimate(measure), share, result.isRough(measure), difference);
  }

  static MeasureRow of(
      Estimate estimate, boolean share, boolean rough, @Nullable MeasureRow difference) {
    return new MeasureRow(
        estimate.mean(), estimate.low(), estimate.high(), share, rough, difference);
  }

  Estimate estimate() {
    return new Estimate(mean, low, high);
  }

  /** The mean and its interval. */
  List<String> cells() {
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
