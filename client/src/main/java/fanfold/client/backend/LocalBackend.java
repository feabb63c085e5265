package fanfold.client.backend;

import fanfold.client.dispatch.Backend;
import fanfold.client.dispatch.Cost;
import fanfold.client.dispatch.Outcome;
import fanfold.core.BadInput;
import fanfold.core.Batch;
import fanfold.core.Catalog;
import fanfold.core.SimulationFailure;
import fanfold.core.Tally;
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
  public CompletableFuture<Outcome> call(Batch batch) {
    return CompletableFuture.supplyAsync(() -> run(batch), threads);
  }

  @Override
  public void close() {
    threads.shutdownNow();
  }

  private Outcome run(Batch batch) {
    Thread thread = Thread.currentThread();
    long start = System.nanoTime();
    try {
      List<Tally> tallies = catalog.run(batch, () -> !thread.isInterrupted());
      Duration work = Duration.ofNanos(System.nanoTime() - start);
      return new Outcome.Answered(tallies, work, thread.getName(), false, Cost.FREE);
    } catch (BadInput | SimulationFailure e) {
      return new Outcome.Fatal(e, Cost.FREE);
    }
  }
}
