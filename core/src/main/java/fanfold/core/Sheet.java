package fanfold.core;

import fanfold.core.internal.CountRow;
import fanfold.core.internal.SheetColumn;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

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
 * independent values. In a trial that does not record it, that value is 0. Its mean or rate over
 * only the trials that did record it has the name {@code NAME.conditional}:
 *
 * <pre>{@code
 * if (dealtPrincess) {
 *   won.record(isWinner); // "won" is the joint chance, and "won.conditional" the rate if dealt
 * }
 * }</pre>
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
  private final Map<String, Supplier<CountRow>> histograms = new HashMap<>();
  private final List<SheetColumn> columns = new ArrayList<>();

  private final ToIntFunction<String> sketchCapacity;
  private long trial;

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
   * Declares a number from 0 to 1, such as a share of a win. Its interval is that of a chance.
   *
   * @throws IllegalArgumentException if the name is blank, has a dot or is already declared
   */
  public Total share(String name) {
    return column(name, true);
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
    CountRow.Builder counts = new CountRow.Builder();
    histograms.put(declare(name), () -> counts.build(bins));
    return value -> {
      if (value < 0) {
        throw new IllegalArgumentException(name + " counts values from 0 up, not " + value);
      }
      counts.add(Math.min(value, bins - 1), 1);
    };
  }

  /** The number of the trial that is being played, from 0 within its phase. Ask during a trial. */
  public long trial() {
    return trial;
  }

  List<Measure> measures() {
    return columns.stream().map(SheetColumn::measure).toList();
  }

  /** Also records each trial's difference from the baseline, which must end each trial first. */
  void compareWith(Sheet baseline) {
    for (SheetColumn column : columns) {
      baseline.columns.stream()
          .filter(other -> other.measure().equals(column.measure()))
          .forEach(column::compareWith);
    }
  }

  void startTrial(long number) {
    trial = number;
  }

  void endTrial() {
    for (int i = 0; i < columns.size(); i++) {
      columns.get(i).endTrial(trial);
    }
  }

  Tally tally(long trials) {
    Map<String, List<Long>> rows = new HashMap<>();
    histograms.forEach((name, counts) -> rows.put(name, counts.get()));
    Tally tally = new Tally(trials, rows, Map.of());
    for (SheetColumn column : columns) {
      tally = column.addTo(tally);
    }
    return tally;
  }

  private SheetColumn column(String name, boolean share) {
    SheetColumn column =
        new SheetColumn(
            new Measure(declare(name), share), share ? 0 : sketchCapacity.applyAsInt(name));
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
}
