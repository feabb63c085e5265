package fanfold.core;

import java.util.Map;
import java.util.OptionalDouble;

/**
 * One trial of an outside program. It is immutable.
 *
 * @param trial its number, from 0 within its phase
 * @param seed what the program got as {@code {seed}}
 * @param input the path of its input file, or empty
 * @param status {@link #OK}, or else why it failed, such as {@code timeout}
 * @param values the measures that it printed
 * @param seconds how long its start took by the clock. It is 0 for the later trials of one start.
 * @param output the end of what it printed, if it failed
 */
public record TrialRecord(
    long trial,
    int seed,
    String input,
    String status,
    Map<String, Double> values,
    double seconds,
    String output) {
  /** The status of a good trial. */
  public static final String OK = "ok";

  /** The status of a trial that was stopped at its time limit. */
  public static final String TIMEOUT = "timeout";

  /** The name of the measure that holds {@link #seconds}. It is no part of a fingerprint. */
  public static final String SECONDS = "wall_seconds";

  public TrialRecord {
    values = Map.copyOf(values);
  }

  /** A measure's value, if the trial was good and has one. */
  public OptionalDouble valueOf(String measure) {
    Double value =
        measure.equals(SECONDS)
            ? (seconds > 0 ? Double.valueOf(seconds) : null)
            : values.get(measure);
    return value == null || failed() ? OptionalDouble.empty() : OptionalDouble.of(value);
  }

  public boolean failed() {
    return !status.equals(OK);
  }

  /**
   * Whether the other trial came to the same, however long it took and whatever else it printed.
   */
  public boolean hasSameResultAs(TrialRecord other) {
    return status.equals(other.status) && values.equals(other.values);
  }
}
