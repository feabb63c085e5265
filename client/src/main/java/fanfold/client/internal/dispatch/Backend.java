package fanfold.client.internal.dispatch;

import fanfold.core.internal.Batch;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;

/**
 * Somewhere that runs batches. A backend makes one attempt a call and says how it went; whether to
 * try again is for the {@link Dispatcher}, which sees the budget.
 */
public interface Backend extends AutoCloseable {
  /**
   * How to use a backend.
   *
   * @param window the most calls to have in flight
   * @param shortestCall work is not spread thinner than this, since each call has its overhead
   * @param worstCaseUsd the most that one call can cost
   * @param resendsStragglers whether a late call may be quicker if it is sent a second time
   */
  record Terms(
      int window,
      Duration shortestCall,
      Duration longestCall,
      double worstCaseUsd,
      boolean resendsStragglers) {}

  Terms terms();

  /** Returns at once. The future always completes, and with an outcome rather than an exception. */
  CompletableFuture<CallOutcome> call(Batch batch);

  @Override
  void close();
}
