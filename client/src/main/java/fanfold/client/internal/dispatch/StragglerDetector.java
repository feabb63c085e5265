package fanfold.client.internal.dispatch;

import java.time.Duration;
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

  /** A job to send a second time. Until most calls are back, there is no telling what is late. */
  Optional<PendingBatch> find(InFlightCalls flights) {
    if (answered < flights.count()) {
      return Optional.empty();
    }
    double late = TIMES_THE_USUAL * usualNanos + grace.toNanos();
    return flights
        .oldestFirst()
        .takeWhile(flight -> System.nanoTime() - flight.sentNanos() > late)
        .map(InFlightCalls.Flight::job)
        .filter(job -> !job.over && !job.sentAsStraggler)
        .findFirst();
  }
}
