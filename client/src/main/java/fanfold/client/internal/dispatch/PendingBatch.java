package fanfold.client.internal.dispatch;

import fanfold.core.internal.TimeLimits;

/** A batch that has been cut from its round. It may take several calls to finish. */
final class PendingBatch {
  final Slice slice;
  final TimeLimits limits;
  final double expectedSeconds;
  int callsInFlight;
  int failures;
  boolean sentBefore;
  boolean sentAsStraggler;
  boolean done;
  long notBeforeNanos;

  PendingBatch(Slice slice, TimeLimits limits, double expectedSeconds) {
    this.slice = slice;
    this.limits = limits;
    this.expectedSeconds = expectedSeconds;
  }
}
