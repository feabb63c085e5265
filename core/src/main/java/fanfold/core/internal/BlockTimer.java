package fanfold.core.internal;

import java.time.Duration;
import java.util.function.LongSupplier;

/**
 * Times the blocks of one call, and decides after each whether there is time for another. One
 * thread plays the blocks, and any thread may ask which block that is.
 */
public final class BlockTimer {
  private final LongSupplier clock;
  private final long stopAfterNanos;
  private final long abortAtNanos;
  private volatile long block = -1;
  private long firstStartNanos;
  private long lastEndNanos;
  private long longestBlockNanos;

  /** The call begins now. */
  public BlockTimer(TimeLimits limits) {
    this(limits, System::nanoTime);
  }

  BlockTimer(TimeLimits limits, LongSupplier clock) {
    this.clock = clock;
    stopAfterNanos = limits.stopAfterMillis() * 1_000_000;
    abortAtNanos = clock.getAsLong() + limits.abortAfterMillis() * 1_000_000;
  }

  /** The block that is being played, or -1 during the set-up. */
  public long block() {
    return block;
  }

  /** How long the finished blocks took, without the set-up. */
  public Duration playTime() {
    return Duration.ofNanos(lastEndNanos - firstStartNanos);
  }

  void starting(long number) {
    if (block < 0) {
      firstStartNanos = lastEndNanos = clock.getAsLong();
    }
    block = number;
  }

  /** Notes the end of a block, and says whether another may start. */
  boolean ended() {
    long now = clock.getAsLong();
    longestBlockNanos = Math.max(longestBlockNanos, now - lastEndNanos);
    lastEndNanos = now;
    // A tenth of the time so far is left for a pause of the JVM, and for building the tallies.
    long needed = longestBlockNanos * 3 / 2 + (now - firstStartNanos) / 10;
    return now - firstStartNanos < stopAfterNanos
        && abortAtNanos - now > needed
        && !Thread.currentThread().isInterrupted();
  }
}
