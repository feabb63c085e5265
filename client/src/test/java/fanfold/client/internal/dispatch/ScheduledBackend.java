package fanfold.client.internal.dispatch;

import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;

/**
 * A backend whose replies come back in an order that a seed decides. A trial records the number
 * that its round's phase ends with, so a reply in the wrong round shows in the mean.
 */
final class ScheduledBackend implements Backend {
  static final int WINDOW = 8;
  // Every call reserves a cent.
  static final Tariff TARIFF = new Tariff(0, 0.01, Duration.ofSeconds(30));

  private final List<Runnable> held = new ArrayList<>();
  private final Random schedule;
  private final Function<Batch, CallOutcome> script;
  private final Thread releaser = Thread.ofPlatform().daemon().unstarted(this::release);
  private int peak;

  ScheduledBackend(long seed, Function<Batch, CallOutcome> script) {
    schedule = new Random(seed);
    this.script = script;
    releaser.start();
  }

  static CallOutcome answer(Batch batch) {
    double value = Double.parseDouble(batch.phase().replaceAll(".*-", ""));
    Tally tally = Tally.of(batch.trials()).withMoments("x", Moments.of(value, batch.trials()));
    return new CallOutcome.Answered(
        List.of(tally), Duration.ofMillis(1), "", false, new Cost(0.001, false, Duration.ZERO));
  }

  @Override
  public int window() {
    return WINDOW;
  }

  @Override
  public Optional<Tariff> tariff() {
    return Optional.of(TARIFF);
  }

  @Override
  public synchronized CompletableFuture<CallOutcome> call(Batch batch, TimeLimits limits) {
    CompletableFuture<CallOutcome> reply = new CompletableFuture<>();
    held.add(() -> reply.complete(script.apply(batch)));
    peak = Math.max(peak, held.size());
    return reply;
  }

  synchronized int peak() {
    return peak;
  }

  @Override
  public void close() {
    releaser.interrupt();
  }

  private void release() {
    while (!Thread.currentThread().isInterrupted()) {
      LockSupport.parkNanos(200_000);
      synchronized (this) {
        if (!held.isEmpty()) {
          held.remove(schedule.nextInt(held.size())).run();
        }
      }
    }
  }
}
