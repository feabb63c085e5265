package fanfold.client.internal.dispatch;

import java.time.Duration;
import java.util.OptionalDouble;

/**
 * How fast one core plays one simulation with one set of shared parameters, going mostly by the
 * latest calls. It decides the forecast and how rounds are cut, but never a result. This class is
 * thread-safe.
 */
public final class SpeedEstimate {
  private static final double MEMORY = 0.8;
  // Less than this measures mostly the loading of classes.
  private static final double LEAST_SECONDS = 0.01;

  private double seconds;
  private double trials;
  private double secondsSeen;
  private volatile boolean overran;

  public synchronized void record(double trialsPlayed, Duration took) {
    seconds = seconds * MEMORY + took.toNanos() / 1e9;
    trials = trials * MEMORY + trialsPlayed;
    secondsSeen += took.toNanos() / 1e9;
  }

  /** Replaces what is known. It counts as a short call, so that real calls soon outweigh it. */
  public synchronized void assume(double trialsPerSecond) {
    seconds = secondsSeen = 2 * LEAST_SECONDS;
    trials = trialsPerSecond * seconds;
  }

  /** Empty until enough has been played. */
  public synchronized OptionalDouble secondsPerTrial() {
    return secondsSeen < LEAST_SECONDS
        ? OptionalDouble.empty()
        : OptionalDouble.of(Math.max(1e-12, seconds / trials));
  }

  /** Notes that a block has outlasted a time limit, so the mean speed does not bound a call. */
  void overran() {
    overran = true;
  }

  boolean hasOverrun() {
    return overran;
  }
}
