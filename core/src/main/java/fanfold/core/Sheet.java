package fanfold.core;

import fanfold.core.internal.QuantileSketch;
import fanfold.core.internal.SketchRecorder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Declares and records the results of a {@link Model}'s trials. Declare each result in {@link
 * Model#setUp}, under a unique name without a dot. Then record it during the trials.
 *
 * <pre>{@code
 * Sheet.Total score = sheet.number("score");
 * return draws -> score.add(1 + draws.below(6));
 * }</pre>
 *
 * <p>A number or a chance has exactly one value for each trial, because a confidence interval needs
 * independent values.
 *
 * <p>A sheet and its recorders are not thread-safe. Each candidate of each batch gets its own.
 */
public final class Sheet {
  /** The most bins that a histogram may have. */
  public static final int MAX_BINS = 100_000;

  /** Records a number, whose mean, quantiles and spread can be estimated. */
  public interface Total {
    /** Adds to this trial's value, which starts at 0 and must be finite when the trial ends. */
    void add(double amount);
  }

  /** Records an event whose probability is estimated. */
  public interface Chance {
    /** The event counts for this trial if any call says that it happened. */
    void record(boolean happened);
  }

  /** Counts how often each whole number from 0 up occurs. A trial may add any number of values. */
  public interface Histogram {
    /**
     * Counts one value. The last bin also counts all larger values.
     *
     * @throws IllegalArgumentException if the value is negative
     */
    void add(int value);
  }

  private final Set<String> names = new HashSet<>();
  private final Map<String, long[]> histograms = new HashMap<>();
  private final List<Column> columns = new ArrayList<>();

  private final ToIntFunction<String> sketchCapacity;

  Sheet(ToIntFunction<String> sketchCapacity) {
    this.sketchCapacity = sketchCapacity;
  }

  /**
   * Declares a number.
   *
   * @throws IllegalArgumentException if the name is blank, has a dot or is already declared
   */
  public Total number(String name) {
    return column(name, false);
  }

  /**
   * Declares an event.
   *
   * @throws IllegalArgumentException if the name is blank, has a dot or is already declared
   */
  public Chance chance(String name) {
    return column(name, true);
  }

  /**
   * Declares a histogram of the values 0 to {@code bins - 1}.
   *
   * @throws IllegalArgumentException if the name is blank, has a dot or is already declared, or if
   *     there are not 1 to {@link #MAX_BINS} bins
   */
  public Histogram histogram(String name, int bins) {
    if (bins < 1 || bins > MAX_BINS) {
      throw new IllegalArgumentException(name + " needs 1 to " + MAX_BINS + " bins, not " + bins);
    }
    long[] counts = new long[bins];
    histograms.put(declare(name), counts);
    return value -> {
      if (value < 0) {
        throw new IllegalArgumentException(name + " counts values from 0 up, not " + value);
      }
      counts[Math.min(value, bins - 1)]++;
    };
  }

  List<Measure> measures() {
    return columns.stream().map(column -> column.measure).toList();
  }

  /** Also records each trial's difference from the baseline, which must end each trial first. */
  void compareWith(Sheet baseline) {
    for (Column column : columns) {
      column.baseline =
          baseline.columns.stream()
              .filter(other -> other.measure.equals(column.measure))
              .findAny()
              .orElse(null);
    }
  }

  void endTrial() {
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).endTrial();
    }
  }

  Tally tally(long trials) {
    Tally tally = Tally.of(trials);
    for (Map.Entry<String, long[]> histogram : histograms.entrySet()) {
      tally = tally.withCounts(histogram.getKey(), histogram.getValue());
    }
    for (Column column : columns) {
      tally = column.values.addTo(tally, column.measure.name());
      if (column.sketch != null) {
        tally =
            tally.withCounts(
                QuantileSketch.rowOf(column.measure.name()), column.sketch.sketch().row());
      }
      if (column.baseline != null) {
        tally = column.differences.addTo(tally, Tally.difference(column.measure.name()));
      }
    }
    return tally;
  }

  private Column column(String name, boolean share) {
    Column column =
        new Column(new Measure(declare(name), share), share ? 0 : sketchCapacity.applyAsInt(name));
    columns.add(column);
    return column;
  }

  // Dots are reserved for derived names, such as "score.difference".
  private String declare(String name) {
    if (name.isBlank() || name.contains(".") || !names.add(name)) {
      throw new IllegalArgumentException(
          "declare each name once, in setUp, and without a dot: " + BadInput.quote(name));
    }
    return name;
  }

  private static final class Column implements Total, Chance {
    final Measure measure;
    final ExactSums values = new ExactSums();
    final ExactSums differences = new ExactSums();
    final @Nullable SketchRecorder sketch;
    @Nullable Column baseline;
    private double running;
    private double latest;

    Column(Measure measure, int sketchCapacity) {
      this.measure = measure;
      sketch = sketchCapacity == 0 ? null : new SketchRecorder(sketchCapacity);
    }

    @Override
    public void add(double amount) {
      running += amount;
    }

    @Override
    public void record(boolean happened) {
      running = happened ? 1 : running;
    }

    void endTrial() {
      latest = finite(running);
      running = 0;
      values.add(latest);
      if (sketch != null) {
        sketch.add(latest);
      }
      if (baseline != null) {
        differences.add(finite(latest - baseline.latest));
      }
    }

    private double finite(double value) {
      if (!Double.isFinite(value)) {
        throw new ArithmeticException(measure.name() + " came to " + value);
      }
      return value;
    }
  }
}
