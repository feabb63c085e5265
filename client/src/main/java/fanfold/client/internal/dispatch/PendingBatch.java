package fanfold.client.internal.dispatch;

/** A batch that has been cut from its round. It may take several calls to finish. */
final class PendingBatch {
  final Slice slice;
  int callsInFlight;
  int failures;
  boolean sentBefore;
  boolean sentAsStraggler;
  boolean done;
  long notBeforeNanos;

  PendingBatch(Slice slice) {
    this.slice = slice;
  }
}
