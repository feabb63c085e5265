package fanfold.client.internal.search;

import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import java.util.ArrayList;
import java.util.List;

/**
 * Where in the space a program fails. The model of the goal cannot tell, since it is made to look
 * past a few very bad values, which is what the penalty for failing gives.
 */
final class FailureRates {
  /**
   * The rate that cannot be avoided is taken to be so many standard deviations above the least that
   * is believed.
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
   * Each observation counts as having draws of its own, since a rate is a level and not a
   * difference.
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
