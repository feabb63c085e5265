package fanfold.client.internal.check;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.dispatch.Causes;
import fanfold.client.run.RunListener;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Reports the progress of work that plays trials without a session. */
final class Progress {
  private static final long TICK_MILLIS = 50;

  private Progress() {}

  /** Does the work on another thread, and reports on this one until it is done. */
  static <T> T during(
      Supplier<T> work,
      LongSupplier trialsDone,
      LongSupplier trialsExpected,
      RunListener listener) {
    FutureTask<T> task = new FutureTask<>(work::get);
    Thread.ofPlatform().name("fanfold-check").daemon().start(task);
    try {
      while (true) {
        try {
          return task.get(TICK_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException _) {
          double done = (double) trialsDone.getAsLong();
          listener.progress(
              done,
              (double) trialsExpected.getAsLong(),
              new CallTotals(0, 0, 0, 0, 0, 0, 0, done, 0, 0, 0, 0, 0, ""));
        }
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new RunStoppedException.Interrupted();
    } catch (ExecutionException e) {
      throw Causes.of(e);
    } finally {
      task.cancel(true);
    }
  }
}
