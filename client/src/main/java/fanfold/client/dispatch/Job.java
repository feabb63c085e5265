package fanfold.client.dispatch;

/** A piece on its way, through however many calls it takes. */
final class Job {
  final Piece piece;
  int callsInFlight;
  int failures;
  boolean sentBefore;
  boolean sentAsStraggler;
  boolean over;
  long notBeforeNanos;

  Job(Piece piece) {
    this.piece = piece;
  }
}
