package fanfold.client.internal.dispatch;

import java.time.Duration;
import java.util.Collection;
import java.util.Optional;

/** Picks out a call that is far later than the others of its round. */
final class StragglerDetector {
  private static final int TIMES_THE_USUAL = 2;

  private final Duration grace;
  private long answered;
  private double usualNanos;

  StragglerDetector(Duration grace) {
    this.grace = grace;
  }

  void answeredAfter(long nanos) {
    usualNanos += (nanos - usualNanos) / ++answered;
  }

  /** A batch to send a second time. No call counts as late until most of its round is back. */
  Optional<PendingBatch> find(Collection<InFlightCalls.Call> oldestFirst) {
    if (answered < oldestFirst.size()) {
      return Optional.empty();
    }
    double late = TIMES_THE_USUAL * usualNanos + grace.toNanos();
    return oldestFirst.stream()
        .takeWhile(call -> System.nanoTime() - call.sentNanos() > late)
        .map(InFlightCalls.Call::pending)
        .filter(pending -> !pending.done && !pending.sentAsStraggler)
        .findFirst();
  }
}
