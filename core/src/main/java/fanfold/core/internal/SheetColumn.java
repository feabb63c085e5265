package fanfold.core.internal;

import fanfold.core.Measure;
import fanfold.core.Sheet;
import fanfold.core.Tally;
import org.jspecify.annotations.Nullable;

/** Records one number or chance of a {@link Sheet}, with one value for each trial. */
public final class SheetColumn implements Sheet.Total, Sheet.Chance {
  private final Measure measure;
  private final ExactSums values = new ExactSums();
  private final ExactSums differences = new ExactSums();
  private final @Nullable SketchRecorder sketch;
  private final @Nullable ExactValues exact;
  private final @Nullable Extremes extremes;
  private @Nullable SketchRecorder sketchOfDifferences;
  private @Nullable Extremes extremeDifferences;
  private @Nullable SheetColumn baseline;
  private double running;
  private double latest;
  private boolean recorded;
  private boolean skipped;
  private long ended;
  private long recordedIn;

  /** A capacity of 0 keeps no sketch, and no extreme trials. */
  public SheetColumn(Measure measure, int sketchCapacity) {
    this.measure = measure;
    sketch = sketchCapacity == 0 ? null : new SketchRecorder(sketchCapacity);
    exact = sketchCapacity == QuantileSketch.FINE ? new ExactValues() : null;
    extremes = sketchCapacity == 0 ? null : new Extremes();
  }

  public Measure measure() {
    return measure;
  }

  /** Also records the differences from a column that ends each trial first. */
  public void compareWith(SheetColumn other) {
    baseline = other;
    sketchOfDifferences = sketch == null ? null : new SketchRecorder(QuantileSketch.COARSE);
    extremeDifferences = sketch == null ? null : new Extremes();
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

  /** Leaves a trial out of the column's figures, and out of any differences from it. */
  public void skipTrial() {
    skipped = true;
  }

  public void endTrial(long number) {
    skipped = false;
    ended++;
    latest = finite(running);
    running = 0;
    recordedIn += recorded ? 1 : 0;
    recorded = false;
    values.add(latest);
    boolean keptExactly = exact != null && exact.add(latest, number);
    if (sketch != null && !keptExactly) {
      sketch.add(latest);
    }
    if (extremes != null) {
      extremes.add(latest, number);
    }
    if (baseline != null && !baseline.skipped) {
      double difference = finite(latest - baseline.latest);
      differences.add(difference);
      if (sketchOfDifferences != null && extremeDifferences != null) {
        sketchOfDifferences.add(difference);
        extremeDifferences.add(difference, number);
      }
    }
  }

  public Tally addTo(Tally others) {
    String name = measure.name();
    Tally tally =
        with(others, name, values, sketch, extremes)
            .withCounts(Tally.recordedIn(name), ended, recordedIn);
    if (exact != null) {
      tally = exact.addTo(tally, name);
    }
    return baseline == null
        ? tally
        : with(tally, Tally.difference(name), differences, sketchOfDifferences, extremeDifferences);
  }

  private static Tally with(
      Tally tally,
      String name,
      ExactSums sums,
      @Nullable SketchRecorder sketch,
      @Nullable Extremes extremes) {
    Tally summed = sums.addTo(tally, name);
    return sketch == null || extremes == null
        ? summed
        : summed
            .withCounts(QuantileSketch.rowOf(name), sketch.sketch().row())
            .withCounts(Extremes.rowOf(name), extremes.row());
  }

  private double finite(double value) {
    if (!Double.isFinite(value)) {
      throw new ArithmeticException(measure.name() + " came to " + value);
    }
    return value;
  }
}
