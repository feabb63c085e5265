package fanfold.client.internal.dispatch;

/** A piece on its way, through however many calls it takes. */
final class PendingBatch {
  final Slice piece;
  int callsInFlight;
  int failures;
  boolean sentBefore;
  boolean sentAsStraggler;
  boolean over;
  long notBeforeNanos;

  PendingBatch(Slice piece) {
    this.piece = piece;
  }
}
