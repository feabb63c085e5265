package fanfold.client.internal.session;

import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.dispatch.BatchSplitter;
import fanfold.client.internal.dispatch.Causes;
import fanfold.client.internal.rounds.Batches;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.BlockTimer;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.OptionalDouble;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** Plays a little of a round on this machine, for free, to learn what the run should cost. */
final class SpeedTest {
  /** A trial that takes longer than this is timed only on Lambda. */
  private static final Duration LONGEST_WAIT = Duration.ofMillis(1200);

  private static final TimeLimits EACH_TRY = TimeLimits.ofSeconds(0.1, Double.POSITIVE_INFINITY);
  private static final Duration THOROUGH = Duration.ofSeconds(3);
  private static final double STILL_WARMING = 0.85;

  private final Catalog catalog;
  private final Batch sample;
  private final FutureTask<Void> quick;
  private volatile OptionalDouble secondsPerTrial = OptionalDouble.empty();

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
    return Batches.of(
        round.withCandidates(
            round.candidates().stream().limit(BatchSplitter.ENOUGH_CANDIDATES).toList(),
            round.paired()));
  }

  /** Waits for the result. It is empty if nothing has finished in time. */
  OptionalDouble secondsPerTrial() {
    return resultOf(quick, LONGEST_WAIT);
  }

  /**
   * Tests again and for longer. On a busy machine, the quick test can end before the JIT starts.
   */
  OptionalDouble secondsPerTrialOnceWarm() {
    return resultOf(start(true), THOROUGH);
  }

  private FutureTask<Void> start(boolean thorough) {
    FutureTask<Void> test = new FutureTask<>(() -> measure(thorough), null);
    Thread.ofPlatform().name("fanfold-speed-test").daemon().start(test);
    return test;
  }

  private OptionalDouble resultOf(FutureTask<Void> test, Duration patience) {
    try {
      test.get(patience.toMillis(), TimeUnit.MILLISECONDS);
      return secondsPerTrial;
    } catch (TimeoutException _) {
      return secondsPerTrial;
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new RunStoppedException.Interrupted();
    } catch (ExecutionException e) {
      throw Causes.of(e);
    } finally {
      test.cancel(true);
    }
  }

  /** Tries again while the JIT still makes the simulation quicker, or until it is interrupted. */
  private void measure(boolean thorough) {
    // One candidate gives a figure where a trial of them all would take too long.
    if (sample.candidates().size() > 1 && !thorough) {
      secondsPerTrial =
          OptionalDouble.of(time(sample.withCandidates(sample.candidates().subList(0, 1), false)));
    }
    double least = Double.POSITIVE_INFINITY;
    double before;
    do {
      before = least;
      least = Math.min(before, time(sample));
      secondsPerTrial = OptionalDouble.of(least);
    } while ((thorough || least < STILL_WARMING * before)
        && !Thread.currentThread().isInterrupted());
  }

  private double time(Batch batch) {
    BlockTimer timer = new BlockTimer(EACH_TRY);
    double trials = catalog.run(batch, timer).stream().mapToDouble(Tally::trials).sum();
    return Math.max(1, timer.playTime().toNanos()) / 1e9 / trials;
  }
}
