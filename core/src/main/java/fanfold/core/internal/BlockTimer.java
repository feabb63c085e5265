package fanfold.core.internal;

import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Times the steps of one call, and decides after each whether there is time for another. One thread
 * plays the steps, and any thread may ask which step that is.
 */
public final class BlockTimer {
  private static final long QUICK_NANOS = 2_000_000;

  private final LongSupplier clock;
  private final long stopAfterNanos;
  private final long abortAtNanos;
  private volatile @Nullable Step step;
  private long firstStartNanos;
  private long lastEndNanos;
  private long lastStepNanos;
  private long longestStepNanos;
  private long roomNanos;

  /** The call begins now. */
  public BlockTimer(TimeLimits limits) {
    this(limits, System::nanoTime);
  }

  BlockTimer(TimeLimits limits, LongSupplier clock) {
    this.clock = clock;
    stopAfterNanos = limits.stopAfterMillis() * 1_000_000;
    abortAtNanos = clock.getAsLong() + limits.abortAfterMillis() * 1_000_000;
  }

  /** The step that is being played. It is empty during the set-up. */
  public Optional<Step> step() {
    return Optional.ofNullable(step);
  }

  /** How long the finished steps took, without the set-up. */
  public Duration playTime() {
    return Duration.ofNanos(lastEndNanos - firstStartNanos);
  }

  /** Starts a further step only while this much time is left. */
  void leaveRoomFor(Duration step) {
    roomNanos = step.toNanos();
  }

  void starting(Step next) {
    if (step == null) {
      firstStartNanos = lastEndNanos = clock.getAsLong();
    }
    step = next;
  }

  /** Whether the last step was so short that a longer one would still end in good time. */
  boolean wasQuick() {
    return lastStepNanos < QUICK_NANOS;
  }

  /** Notes the end of a step, and says whether another may start. */
  boolean ended() {
    long now = clock.getAsLong();
    lastStepNanos = now - lastEndNanos;
    longestStepNanos = Math.max(longestStepNanos, lastStepNanos);
    lastEndNanos = now;
    // A tenth of the time so far is left for a pause of the JVM, and for building the tallies.
    long needed = longestStepNanos * 3 / 2 + (now - firstStartNanos) / 10;
    return now - firstStartNanos < stopAfterNanos
        && abortAtNanos - now > Math.max(needed, roomNanos)
        && !Thread.currentThread().isInterrupted();
  }
}
