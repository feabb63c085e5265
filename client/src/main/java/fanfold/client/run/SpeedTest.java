package fanfold.client.run;

import static java.util.Objects.requireNonNull;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.dispatch.BatchSplitter;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.BlockTimer;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Plays a little of a round on this machine, for free, to learn what the run should cost. */
final class SpeedTest {
  private static final TimeLimits EACH_TRY = TimeLimits.ofSeconds(0.1, Double.POSITIVE_INFINITY);
  private static final Duration QUICK = Duration.ofSeconds(1);
  private static final Duration THOROUGH = Duration.ofSeconds(3);
  private static final Duration LONGEST_WAIT = Duration.ofSeconds(5);
  private static final double STILL_WARMING = 0.85;

  private final Catalog catalog;
  private final Batch sample;
  private final FutureTask<Double> quick;

  /** Starts on a thread of its own, so that the connection can be set up meanwhile. */
  SpeedTest(Catalog catalog, Round round, Forecast forecast) {
    this.catalog = catalog;
    // A search starts with a round so small that it would measure little but the set-up.
    long trials =
        Math.clamp((long) forecast.trials() / round.candidates().size(), 1, Round.MAX_TRIALS);
    sample = sampleOf(round).withRange(0, trials);
    quick = start(false);
  }

  /** As many of a round's candidates as a call usually carries. */
  static Batch sampleOf(Round round) {
    return round
        .withCandidates(
            round.candidates().stream().limit(BatchSplitter.ENOUGH_CANDIDATES).toList(),
            round.paired())
        .asBatch();
  }

  /** Waits for the result. If even one block takes too long, the speed is an upper bound. */
  double trialsPerSecond() {
    return resultOf(quick);
  }

  /**
   * Tests again and for longer. On a busy machine, the quick test can end before the JIT starts.
   */
  double trialsPerSecondOnceWarm() {
    return resultOf(start(true));
  }

  private FutureTask<Double> start(boolean thorough) {
    FutureTask<Double> test = new FutureTask<>(() -> measure(thorough));
    Thread.ofPlatform().name("fanfold-speed-test").daemon().start(test);
    return test;
  }

  private double resultOf(FutureTask<Double> trialsPerSecond) {
    try {
      return trialsPerSecond.get(LONGEST_WAIT.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException _) {
      double oneBlock = Math.min(sample.trials(), catalog.blockSize(sample));
      return oneBlock * sample.candidates().size() / LONGEST_WAIT.toSeconds();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new RunStoppedException.Interrupted();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause
          ? cause
          : RunStoppedException.by(requireNonNull(e.getCause()));
    } finally {
      trialsPerSecond.cancel(true);
    }
  }

  /** Tries again while the JIT still makes the simulation quicker. */
  private double measure(boolean thorough) {
    long end = System.nanoTime() + (thorough ? THOROUGH : QUICK).toNanos();
    double quickest = 0;
    double before;
    do {
      before = quickest;
      BlockTimer timer = new BlockTimer(EACH_TRY);
      double trials = catalog.run(sample, timer).stream().mapToDouble(Tally::trials).sum();
      quickest = Math.max(before, trials * 1e9 / Math.max(1, timer.playTime().toNanos()));
    } while ((thorough || before < STILL_WARMING * quickest) && System.nanoTime() - end < 0);
    return quickest;
  }
}
