package fanfold.client.internal.dispatch;

import fanfold.core.internal.Batch;
import fanfold.core.internal.TimeLimits;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Somewhere that runs batches. A backend makes one attempt a call and says how it went. Whether to
 * try again is for the {@link Dispatcher} to decide, since it sees the cost cap.
 */
public interface Backend extends AutoCloseable {
  /** The most calls to have in flight. */
  int window();

  /** The most calls to start in a second. */
  default int callsPerSecond() {
    return Integer.MAX_VALUE;
  }

  /** What calls cost. It is empty for this machine's cores. */
  Optional<Tariff> tariff();

  /** Returns at once. The future always completes, and with an outcome rather than an exception. */
  CompletableFuture<CallOutcome> call(Batch batch, TimeLimits limits);

  @Override
  void close();
}
