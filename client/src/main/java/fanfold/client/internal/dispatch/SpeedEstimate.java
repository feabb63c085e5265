package fanfold.client.internal.dispatch;

import java.time.Duration;
import java.util.OptionalDouble;

/**
 * How fast one core plays a workload, going mostly by the latest calls. Before any call it may be a
 * guess, which serves for a forecast but not for a wide round. This class is thread-safe.
 */
public final class SpeedEstimate {
  private static final double MEMORY = 0.8;
  // A call with fewer trials than this does not fade the earlier measurements. The last calls of a
  // wave hold its longest trials, and would bias the estimate.
  private static final int TRIALS_TO_OUTWEIGH = 30;
  // A shorter measurement shows mostly the loading of classes.
  private static final double LEAST_SECONDS = 0.01;
  // A cold JIT or one odd trial cannot spoil so long a measurement.
  private static final double THOROUGH_SECONDS = 2;
  private static final int THOROUGH_CALLS = 4;
  private static final double THOROUGH_CALL_SECONDS = 0.25;
  private static final double FAR_SLOWER = 1.5;

  private OptionalDouble guess = OptionalDouble.empty();
  private double seconds;
  private double trials;
  private double secondsSeen;
  private long callsSeen;
  private boolean thorough;

  public synchronized void record(long trialsEach, int candidates, Duration took) {
    double kept = trialsEach < TRIALS_TO_OUTWEIGH ? 1 : MEMORY;
    seconds = seconds * kept + took.toNanos() / 1e9;
    trials = trials * kept + (double) trialsEach * candidates;
    secondsSeen += took.toNanos() / 1e9;
    callsSeen++;
  }

  public synchronized void guess(OptionalDouble secondsPerTrial) {
    guess = secondsPerTrial;
  }

  /** Takes a speed as measured. It counts as a short call, so that real calls soon outweigh it. */
  public synchronized void assume(double secondsPerTrial) {
    seconds = secondsSeen = 2 * LEAST_SECONDS;
    trials = seconds / Math.max(1e-12, secondsPerTrial);
  }

  /** What has been measured, or else the guess. */
  public synchronized OptionalDouble secondsPerTrial() {
    return secondsSeen < LEAST_SECONDS
        ? guess
        : OptionalDouble.of(Math.max(1e-12, seconds / trials));
  }

  public synchronized boolean needsMeasuring() {
    return thorough
        ? secondsSeen < THOROUGH_SECONDS || callsSeen < THOROUGH_CALLS
        : secondsSeen < LEAST_SECONDS;
  }

  public synchronized boolean isFarSlowerThanGuessed() {
    return guess.isPresent() && secondsPerTrial().orElseThrow() > FAR_SLOWER * guess.getAsDouble();
  }

  /** Asks for a longer measurement, and says whether one is still needed. */
  public synchronized boolean measureThoroughly() {
    thorough = true;
    return needsMeasuring();
  }

  synchronized boolean isUnknown() {
    return callsSeen == 0 && secondsPerTrial().isEmpty();
  }

  synchronized boolean isThorough() {
    return thorough;
  }

  /** How long the next call that only measures should play. */
  synchronized double secondsToMeasure() {
    return thorough ? THOROUGH_CALL_SECONDS : 2.5 * LEAST_SECONDS;
  }
}
