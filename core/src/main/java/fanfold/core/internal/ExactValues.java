package fanfold.core.internal;

import static java.util.Objects.requireNonNull;

import fanfold.core.Tally;
import java.util.List;
import java.util.Map;

/**
 * Keeps some of a number's values exactly, to show those that come again and again, such as a cap,
 * which a sketch's bins would blur. These are the least, the greatest, and the values of a phase's
 * first trials. Neither depends on how a run is cut into batches.
 */
public final class ExactValues {
  /**
   * How many of a phase's first trials are kept exactly. A fine sketch holds this many values
   * without joining any.
   */
  private static final int FIRST_TRIALS = QuantileSketch.FINE;

  private static final String FIRST = QuantileSketch.rowOf(".first");

  private final SketchRecorder first = new SketchRecorder(FIRST_TRIALS);
  private double least = Double.POSITIVE_INFINITY;
  private double greatest = Double.NEGATIVE_INFINITY;
  private long timesLeast;
  private long timesGreatest;

  /** The name of the row that counts how often each value of the first trials came again. */
  public static String repeatsOf(String number) {
    return QuantileSketch.rowOf(number + ".repeats");
  }

  /**
   * Once a tally has all of a number's first trials, it needs only their repeats exactly. This then
   * moves their values into the main sketch, which is far smaller.
   */
  public static void settle(Map<String, List<Long>> rows) {
    for (String name : rows.keySet().stream().filter(row -> row.endsWith(FIRST)).toList()) {
      QuantileSketch first = QuantileSketch.of(requireNonNull(rows.get(name)));
      if (first.total() == FIRST_TRIALS) {
        String number = name.substring(0, name.length() - FIRST.length());
        rows.remove(name);
        rows.put(repeatsOf(number), CountRow.of(first.repeats().row()));
        rows.merge(
            QuantileSketch.rowOf(number),
            CountRow.of(first.row()),
            (later, unused) -> CountRow.of(QuantileSketch.of(later).plus(first, 1).row()));
      }
    }
  }

  /**
   * The name of the row for a number's first trials. The main sketch lacks them until {@link
   * #settle} moves them there.
   */
  public static String firstOf(String number) {
    return number + FIRST;
  }

  /**
   * Whether the tally has values that {@link #settle} would move, and that then cannot be taken
   * out.
   */
  public static boolean areUnsettledIn(Tally tally) {
    return tally.counts().keySet().stream().anyMatch(row -> row.endsWith(FIRST));
  }

  /** The name of the row that holds a sketch of only its least and greatest value. */
  public static String endsOf(String number) {
    return QuantileSketch.rowOf(number + ".ends");
  }

  /** Takes a trial's value, and says whether that trial is one of the first. */
  public boolean add(double value, long trial) {
    if (value <= least) {
      timesLeast = value == least ? timesLeast + 1 : 1;
      least = value;
    }
    if (value >= greatest) {
      timesGreatest = value == greatest ? timesGreatest + 1 : 1;
      greatest = value;
    }
    if (trial >= FIRST_TRIALS) {
      return false;
    }

    first.add(value);
    return true;
  }

  public Tally addTo(Tally tally, String number) {
    QuantileSketch values = first.sketch();
    return (values.bins() == 0 ? tally : tally.withCounts(firstOf(number), values.row()))
        .withCounts(endsOf(number), QuantileSketch.ofEnd(least, timesLeast).row())
        .withCounts(
            endsOf(number),
            QuantileSketch.ofEnd(greatest, least < greatest ? timesGreatest : 0).row());
  }
}
