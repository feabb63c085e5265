package fanfold.core;

import fanfold.core.internal.CountRow;
import fanfold.core.internal.ExactValues;
import fanfold.core.internal.Extremes;
import fanfold.core.internal.QuantileSketch;
import fanfold.core.internal.TrialLog;
import fanfold.core.text.Fingerprint;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * The results of some trials of one candidate. All its numbers are exact, so tallies add up to the
 * same result in any order and grouping.
 *
 * <pre>{@code
 * Tally.of(100).withCounts("faces", 52, 48).withMoments("payout", Moments.of(2.5, 100))
 * }</pre>
 *
 * <p>Instances are immutable and thread-safe.
 *
 * @param trials how many trials were played
 * @param counts rows of counters, such as a histogram or the cells of a board
 * @param moments the moments of each measure, by name
 * @param log a record of each trial of an outside program, by rising number. Otherwise it is empty.
 */
public record Tally(
    long trials,
    Map<String, List<Long>> counts,
    Map<String, Moments> moments,
    List<TrialRecord> log) {
  public Tally {
    if (trials < 0) {
      throw new IllegalArgumentException("trials cannot be negative: " + trials);
    }
    TreeMap<String, List<Long>> rows = new TreeMap<>();
    counts.forEach((name, row) -> rows.put(name, CountRow.of(row)));
    counts = Collections.unmodifiableMap(rows);
    moments.values().forEach(Objects::requireNonNull);
    moments = Collections.unmodifiableMap(new TreeMap<>(moments));
    log = TrialLog.of(log);
  }

  /** A tally without a log. */
  public Tally(long trials, Map<String, List<Long>> counts, Map<String, Moments> moments) {
    this(trials, counts, moments, List.of());
  }

  /** A tally that holds only these trials' records. */
  public static Tally of(List<TrialRecord> log) {
    return new Tally(log.size(), Map.of(), Map.of(), log);
  }

  /** A tally of this many trials, with nothing recorded yet. */
  public static Tally of(long trials) {
    return new Tally(trials, Map.of(), Map.of());
  }

  /**
   * The name under which a paired batch records a measure's difference from the first candidate.
   */
  public static String difference(String measure) {
    return measure + ".difference";
  }

  /** The name under which a tally counts a measure's values that were not zero. */
  public static String nonzero(String measure) {
    return measure + ".nonzero";
  }

  /**
   * The name of the row that counts a measure's trials, and then those in which it was recorded.
   */
  public static String recordedIn(String measure) {
    return measure + ".recordedIn";
  }

  /**
   * Whether the name is of something that Fanfold records about a measure, such as its difference.
   */
  public static boolean isDerived(String name) {
    return name.endsWith(difference(""))
        || name.endsWith(nonzero(""))
        || isOutsideFingerprint(name);
  }

  /** Returns a tally with this row added to the counts of this name. */
  public Tally withCounts(String name, long... row) {
    return plus(new Tally(0, Map.of(name, CountRow.of(row)), Map.of()));
  }

  /** Returns a tally with these moments added to the measure of this name. */
  public Tally withMoments(String name, Moments measure) {
    return plus(new Tally(0, Map.of(), Map.of(name, measure)));
  }

  /**
   * Returns the row of counts with this name.
   *
   * @throws NullPointerException if there is none
   */
  public List<Long> countsOf(String name) {
    return Objects.requireNonNull(counts.get(name), () -> "no counts named " + name);
  }

  /**
   * Returns the moments of this measure.
   *
   * @throws NullPointerException if there is none
   */
  public Moments momentsOf(String name) {
    return Objects.requireNonNull(moments.get(name), () -> "no measure named " + name);
  }

  /** Both tallies together. A missing name, or the end of a shorter row, counts as zero. */
  public Tally plus(Tally other) {
    return plus(other, 1);
  }

  /**
   * This tally without some of its trials, whose tally is {@code other}. Neither may have a log.
   */
  public Tally minus(Tally other) {
    return plus(other, -1);
  }

  /**
   * A hash of the tallies' counts, moments and logged results, which is the same in every release.
   */
  public static String fingerprint(List<Tally> tallies) {
    StringBuilder text = new StringBuilder();
    for (Tally tally : tallies) {
      text.append("\ntrials ").append(tally.trials);
      tally.counts.forEach(
          (name, row) ->
              text.append(isOutsideFingerprint(name) ? "" : "\ncounts " + name + " " + row));
      tally.moments.forEach(
          (name, measure) ->
              text.append("\nmoments " + name + " " + measure.count())
                  .append(" " + measure.sum().toPlainString())
                  .append(" " + measure.squares().toPlainString()));
      tally.log.forEach(
          each ->
              text.append(
                  "\ntrial "
                      + each.trial()
                      + " "
                      + each.status()
                      + " "
                      + new TreeMap<>(each.values())));
    }
    return Fingerprint.of(text.toString());
  }

  /** These rows only serve estimates, so a release may change them. */
  private static boolean isOutsideFingerprint(String row) {
    return row.endsWith(recordedIn("")) || QuantileSketch.isRow(row) || Extremes.isRow(row);
  }

  private Tally plus(Tally other, int sign) {
    Map<String, List<Long>> rows = new TreeMap<>(counts);
    other.counts.forEach(
        (name, row) -> rows.merge(name, row, (left, right) -> addRows(name, left, right, sign)));
    if (sign < 0) {
      // A tally from an earlier release may lack a row, and then has nothing to subtract from.
      rows.keySet().retainAll(counts.keySet());
    }
    ExactValues.settle(rows);
    Map<String, Moments> sums = new TreeMap<>(moments);
    other.moments.forEach(
        (name, values) -> sums.merge(name, values, sign > 0 ? Moments::plus : Moments::minus));
    if (sign < 0 && sums.size() > moments.size()) {
      throw new IllegalArgumentException("only a part of a tally can be subtracted from it");
    }
    return new Tally(
        Math.addExact(trials, sign * other.trials), rows, sums, TrialLog.of(log).plus(other.log));
  }

  private static List<Long> addRows(String name, List<Long> left, List<Long> right, int sign) {
    if (Extremes.isRow(name)) {
      return CountRow.of(Extremes.sum(left, right, sign));
    }
    return QuantileSketch.isRow(name)
        ? CountRow.of(QuantileSketch.of(left).plus(QuantileSketch.of(right), sign).row())
        : CountRow.of(left).plus(CountRow.of(right), sign);
  }
}
