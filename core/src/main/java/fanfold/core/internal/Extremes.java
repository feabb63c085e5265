package fanfold.core.internal;

import fanfold.core.Tally;
import fanfold.core.TrialValue;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The trials with a number's lowest and highest values. Of equal values the earliest count, so they
 * do not depend on how a run is cut into batches.
 *
 * <p>A tally holds them as a row of counts: how many trials were seen, and then the number and the
 * value's bits of each that is kept.
 */
public final class Extremes {
  /** How many are kept at each end. */
  private static final int KEPT = 3;

  private static final String SUFFIX = ".extremeTrials";

  private final TreeSet<TrialValue> lowest = new TreeSet<>(order(1));
  private final TreeSet<TrialValue> highest = new TreeSet<>(order(-1));
  private double keepBelow = Double.POSITIVE_INFINITY;
  private double keepAbove = Double.NEGATIVE_INFINITY;
  private long seen;

  public static String rowOf(String number) {
    return number + SUFFIX;
  }

  public static boolean isRow(String name) {
    return name.endsWith(SUFFIX);
  }

  /** The extreme trials of a number, from the lowest value up. It is empty unless all were seen. */
  public static List<TrialValue> in(Tally tally, String number) {
    List<Long> row = tally.counts().get(rowOf(number));
    return row == null || row.get(0) != tally.momentsOf(number).count() ? List.of() : trialsIn(row);
  }

  /**
   * Merges two rows. With a sign of -1, the subtracted trials stay listed, since trials are
   * subtracted only to be played again.
   */
  public static long[] sum(List<Long> left, List<Long> right, int sign) {
    Extremes both = new Extremes();
    trialsIn(left).forEach(both::keep);
    trialsIn(right).forEach(both::keep);
    both.seen = left.get(0) + sign * right.get(0);
    return both.row();
  }

  /** Trials must come in the order of their numbers. */
  void add(double value, long trial) {
    seen++;
    if (value < keepBelow || value > keepAbove) {
      // Adding 0 turns -0.0 into 0.0, so that the sets see them as equal too.
      keep(new TrialValue(trial, value + 0.0));
    }
  }

  long[] row() {
    TreeSet<TrialValue> all = new TreeSet<>(lowest);
    all.addAll(highest);
    long[] row = new long[1 + 2 * all.size()];
    int next = 0;
    row[next++] = seen;
    for (TrialValue each : all) {
      row[next++] = each.trial();
      row[next++] = Double.doubleToLongBits(each.value());
    }
    return row;
  }

  private void keep(TrialValue trial) {
    lowest.add(trial);
    highest.add(trial);
    if (lowest.size() > KEPT) {
      lowest.pollLast();
    }
    if (highest.size() > KEPT) {
      highest.pollLast();
    }
    if (lowest.size() == KEPT) {
      keepBelow = lowest.last().value();
      keepAbove = highest.last().value();
    }
  }

  private static List<TrialValue> trialsIn(List<Long> row) {
    return IntStream.range(0, row.size() / 2)
        .mapToObj(
            i -> new TrialValue(row.get(1 + 2 * i), Double.longBitsToDouble(row.get(2 + 2 * i))))
        .toList();
  }

  private static Comparator<TrialValue> order(int sign) {
    return Comparator.<TrialValue>comparingDouble(each -> sign * each.value())
        .thenComparingLong(TrialValue::trial);
  }
}
