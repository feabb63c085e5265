package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.internal.Batch;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** The calls in flight. None leaves without its reservation, or lands without being settled. */
final class InFlightCalls {
  record Flight(
      long serial,
      PendingBatch job,
      boolean retry,
      boolean probe,
      long sentNanos,
      long sentMillis,
      double usd) {}

  record Landing(Flight flight, CallOutcome outcome, long nanos) {}

  private final BlockingQueue<Landing> landings = new LinkedBlockingQueue<>();
  private final Map<Long, Flight> inFlight = new LinkedHashMap<>();
  private final Backend backend;
  private final CostCap budget;
  private final Journal journal;

  private long sent;
  private long retried;
  private long throttled;
  private long coldStarts;
  private long estimated;
  private int peak;

  InFlightCalls(Backend backend, CostCap budget, Journal journal) {
    this.backend = backend;
    this.budget = budget;
    this.journal = journal;
  }

  int count() {
    return inFlight.size();
  }

  Stream<Flight> oldestFirst() {
    return inFlight.values().stream();
  }

  boolean canAffordAnother() {
    return budget.allows(backend.terms().worstCaseUsd());
  }

  RunStoppedException capReached() {
    return budget.reached(backend.terms().worstCaseUsd());
  }

  void send(PendingBatch job, Batch batch, boolean probe) {
    double usd = backend.terms().worstCaseUsd();
    journal.reserve(usd);
    budget.reserve(usd);
    Flight flight =
        new Flight(
            sent++, job, job.sentBefore, probe, System.nanoTime(), System.currentTimeMillis(), usd);
    retried += flight.retry() ? 1 : 0;
    job.callsInFlight++;
    inFlight.put(flight.serial(), flight);
    peak = Math.max(peak, inFlight.size());
    // This may run on an I/O thread, which must never wait.
    var _ =
        backend
            .call(batch)
            .exceptionally(
                e -> new CallOutcome.Fatal(RunStoppedException.by(e), new Cost(usd, true)))
            .thenAccept(
                outcome ->
                    landings.add(
                        new Landing(flight, outcome, System.nanoTime() - flight.sentNanos())));
  }

  /** The next call to end, if one does in time. */
  Optional<Landing> await(long nanos) {
    try {
      Optional<Landing> landing = Optional.ofNullable(landings.poll(nanos, TimeUnit.NANOSECONDS));
      landing.ifPresent(this::settle);
      return landing;
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw new RunStoppedException.Interrupted();
    }
  }

  CallTotals traffic(double trials, String waitingFor) {
    return new CallTotals(
        sent,
        retried,
        throttled,
        coldStarts,
        estimated,
        inFlight.size(),
        peak,
        trials,
        budget.spentUsd(),
        budget.committedUsd(),
        waitingFor);
  }

  private void settle(Landing landing) {
    Flight flight = landing.flight();
    Cost cost = landing.outcome().cost();
    CallRecord call =
        CallRecord.of(
            flight.sentMillis(),
            landing.nanos() / 1_000_000,
            flight.retry(),
            flight.probe(),
            landing.outcome());
    inFlight.remove(flight.serial());
    flight.job().callsInFlight--;
    throttled += call.ending() == CallRecord.Ending.THROTTLED ? 1 : 0;
    coldStarts += call.cold() ? 1 : 0;
    estimated += cost.estimated() ? 1 : 0;
    budget.settle(flight.usd(), cost.usd());
    journal.settle(call, cost.usd() - flight.usd());
  }
}
