package fanfold.core;

import fanfold.core.internal.ExactValues;
import fanfold.core.internal.QuantileSketch;
import fanfold.core.internal.SketchRecorder;
import org.jspecify.annotations.Nullable;

/** Records one number or chance of a {@link Sheet}, with one value for each trial. */
final class SheetColumn implements Sheet.Total, Sheet.Chance {
  private final Measure measure;
  private final ExactSums values = new ExactSums();
  private final ExactSums differences = new ExactSums();
  private final @Nullable SketchRecorder sketch;
  private final @Nullable ExactValues exact;
  private @Nullable SketchRecorder sketchOfDifferences;
  private @Nullable SheetColumn baseline;
  private double running;
  private double latest;
  private boolean recorded;
  private long recordedIn;

  /** A capacity of 0 keeps no sketch. */
  SheetColumn(Measure measure, int sketchCapacity) {
    this.measure = measure;
    sketch = sketchCapacity == 0 ? null : new SketchRecorder(sketchCapacity);
    exact = sketchCapacity == QuantileSketch.FINE ? new ExactValues() : null;
  }

  Measure measure() {
    return measure;
  }

  void compareWith(SheetColumn other) {
    baseline = other;
    sketchOfDifferences = sketch == null ? null : new SketchRecorder(QuantileSketch.COARSE);
  }

  @Override
  public void add(double amount) {
    running += amount;
    recorded = true;
  }

  @Override
  public void record(boolean happened) {
    running = happened ? 1 : running;
    recorded = true;
  }

  void endTrial(long number) {
    latest = finite(running);
    running = 0;
    recordedIn += recorded ? 1 : 0;
    recorded = false;
    values.add(latest);
    boolean keptExactly = exact != null && exact.add(latest, number);
    if (sketch != null && !keptExactly) {
      sketch.add(latest);
    }
    if (baseline != null) {
      double difference = finite(latest - baseline.latest);
      differences.add(difference);
      if (sketchOfDifferences != null) {
        sketchOfDifferences.add(difference);
      }
    }
  }

  Tally addTo(Tally others) {
    String name = measure.name();
    Tally tally =
        with(others, name, values, sketch)
            .withCounts(Tally.recordedIn(name), others.trials(), recordedIn);
    if (exact != null) {
      tally = exact.addTo(tally, name);
    }
    return baseline == null
        ? tally
        : with(tally, Tally.difference(name), differences, sketchOfDifferences);
  }

  private static Tally with(
      Tally tally, String name, ExactSums sums, @Nullable SketchRecorder sketch) {
    Tally summed = sums.addTo(tally, name);
    return sketch == null
        ? summed
        : summed.withCounts(QuantileSketch.rowOf(name), sketch.sketch().row());
  }

  private double finite(double value) {
    if (!Double.isFinite(value)) {
      throw new ArithmeticException(measure.name() + " came to " + value);
    }
    return value;
  }
}
