package fanfold.client.internal.search;

import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import java.util.ArrayList;
import java.util.List;

/**
 * Models how often a program fails at each point of the space. The model of the goal cannot show
 * that, since it clips outliers such as the penalty for failing.
 */
final class FailureRates {
  /**
   * The unavoidable failure rate is the lowest upper bound at any played point. The bound lies this
   * many standard deviations above the predicted rate.
   */
  private static final double DOUBT = 2;

  private final List<double[]> points = new ArrayList<>();
  private final GaussianProcess model;
  private boolean anyFailed;
  private double unavoidable;

  FailureRates(Kernel kernel) {
    model = new GaussianProcess(kernel);
  }

  /**
   * Each observation counts as having independent draws, since the absolute rate matters, and not
   * its difference from others.
   */
  void observe(double[] point, Tally tally, long usualSample) {
    long failed = tally.log().stream().filter(TrialRecord::failed).count();
    anyFailed |= failed > 0;
    model.observe(
        new Kernel.Site(point, points.size(), (double) usualSample / tally.trials()),
        (double) failed / tally.trials());
    points.add(point);
  }

  void fit() {
    if (anyFailed) {
      model.fit(rate -> rate);
      unavoidable =
          points.stream()
              .map(model::at)
              .mapToDouble(rate -> Math.max(0, rate.mean()) + DOUBT * rate.deviation())
              .min()
              .orElseThrow();
    }
  }

  /** How much more often a point is believed to fail than the safest one, or 0. */
  double excessAt(double[] point) {
    return anyFailed ? Math.max(0, model.at(point).mean() - unavoidable) : 0;
  }
}
