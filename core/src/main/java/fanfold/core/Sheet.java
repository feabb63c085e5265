package fanfold.core;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the trials of a {@link Model} record. A number or a chance has one value a trial, since an
 * interval is honest only for independent values. Recording allocates nothing.
 */
public final class Sheet {
  public static final int MAX_BINS = 100_000;

  /** A number whose mean is wanted. */
  public interface Total {
    /** Adds to this trial's value, which starts at 0. */
    void add(double amount);
  }

  /** An event whose chance is wanted. */
  public interface Chance {
    /** The event counts for this trial if any call says that it happened. */
    void record(boolean happened);
  }

  /** Counts of whole numbers from 0 up. */
  public interface Histogram {
    /** Counts one value. The last bin takes all the values beyond it too. */
    void add(int value);
  }

  private final Set<String> names = new HashSet<>();
  private final Map<String, long[]> histograms = new HashMap<>();
  private final List<Column> columns = new ArrayList<>();

  Sheet() {}

  public Total number(String name) {
    return column(name, false);
  }

  public Chance chance(String name) {
    return column(name, true);
  }

  public Histogram histogram(String name, int bins) {
    if (bins < 1 || bins > MAX_BINS) {
      throw new IllegalArgumentException(name + " needs 1 to " + MAX_BINS + " bins, not " + bins);
    }
    long[] counts = new long[bins];
    histograms.put(claim(name), counts);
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

  /** Also records the differences from a sheet whose trials each end before this one's. */
  void compareWith(Sheet first) {
    for (Column column : columns) {
      column.first =
          first.columns.stream()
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
      if (column.first != null) {
        tally = column.differences.addTo(tally, Tally.difference(column.measure.name()));
      }
    }
    return tally;
  }

  private Column column(String name, boolean share) {
    Column column = new Column(new Measure(claim(name), share));
    columns.add(column);
    return column;
  }

  // A dot sets off the names that a tally derives from a measure's.
  private String claim(String name) {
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
    @Nullable Column first;
    private double running;
    private double latest;

    Column(Measure measure) {
      this.measure = measure;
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
      if (first != null) {
        differences.add(finite(latest - first.latest));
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
