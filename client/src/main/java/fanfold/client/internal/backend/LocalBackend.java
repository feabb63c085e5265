package fanfold.client.internal.backend;

import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.CallOutcome;
import fanfold.client.internal.dispatch.Cost;
import fanfold.core.BadInput;
import fanfold.core.SimulationFailure;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Runs batches on this machine's cores. */
public final class LocalBackend implements Backend {
  private final Catalog catalog;
  private final Terms terms;
  private final ExecutorService threads;

  public LocalBackend(Catalog catalog, int threadCount) {
    this.catalog = catalog;
    terms = new Terms(threadCount, Duration.ofMillis(30), Duration.ofMillis(500), 0, false);
    threads =
        Executors.newFixedThreadPool(
            threadCount, Thread.ofPlatform().name("thread-", 1).daemon().factory());
  }

  @Override
  public Terms terms() {
    return terms;
  }

  @Override
  public CompletableFuture<CallOutcome> call(Batch batch) {
    return CompletableFuture.supplyAsync(() -> run(batch), threads);
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private CallOutcome run(Batch batch) {
    Thread thread = Thread.currentThread();
    long start = System.nanoTime();
    try {
      List<Tally> tallies = catalog.run(batch, () -> !thread.isInterrupted());
      Duration work = Duration.ofNanos(System.nanoTime() - start);
      return new CallOutcome.Answered(tallies, work, thread.getName(), false, Cost.FREE);
    } catch (BadInput | SimulationFailure e) {
      return new CallOutcome.Fatal(e, Cost.FREE);
    }
  }
}
