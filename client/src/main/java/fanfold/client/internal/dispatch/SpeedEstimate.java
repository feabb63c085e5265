package fanfold.client.internal.dispatch;

import java.time.Duration;
import java.util.OptionalDouble;

/** How fast one thread plays, going mostly by the latest batches. It sizes them, and no more. */
public final class SpeedEstimate {
  private static final double MEMORY = 0.7;

  private double seconds;
  private double trials;

  public void record(double trialsPlayed, Duration took) {
    seconds = seconds * MEMORY + took.toNanos() / 1e9;
    trials = trials * MEMORY + trialsPlayed;
  }

  /** Empty until something has been played. */
  public OptionalDouble secondsPerTrial() {
    return trials == 0 ? OptionalDouble.empty() : OptionalDouble.of(seconds / trials);
  }
}
