package fanfold.client.internal.backend;

import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.CallOutcome;
import fanfold.client.internal.dispatch.Cost;
import fanfold.client.internal.dispatch.Tariff;
import fanfold.core.BadInput;
import fanfold.core.SimulationFailure;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.BlockTimer;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.TimeLimits;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs batches on this machine's cores. */
public final class LocalBackend implements Backend {
  private final Catalog catalog;
  private final int threadCount;
  private final ExecutorService threads;

  public LocalBackend(Catalog catalog, int threadCount) {
    this.catalog = catalog;
    this.threadCount = threadCount;
    threads =
        Executors.newFixedThreadPool(
            threadCount, Thread.ofPlatform().name("thread-", 1).daemon().factory());
  }

  @Override
  public int window() {
    return threadCount;
  }

  @Override
  public Optional<Tariff> tariff() {
    return Optional.empty();
  }

  @Override
  public CompletableFuture<CallOutcome> call(Batch batch, TimeLimits limits) {
    return CompletableFuture.supplyAsync(() -> run(batch, limits), threads);
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private CallOutcome run(Batch batch, TimeLimits limits) {
    BlockTimer timer = new BlockTimer(limits);
    try {
      List<Tally> tallies = catalog.run(batch, timer);
      return new CallOutcome.Answered(
          tallies, timer.playTime(), Thread.currentThread().getName(), false, Cost.FREE);
    } catch (BadInput | SimulationFailure e) {
      return new CallOutcome.Fatal(e, Cost.FREE);
    }
  }
}
