package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.CallRecord;
import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.RunStoppedException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * The calls in flight. A call's worst case is reserved before it leaves, and settled at its end.
 */
final class InFlightCalls {
  /** One attempt at one batch of one round. */
  record Call(
      long serial,
      ActiveRound round,
      PendingBatch pending,
      boolean retry,
      long sentNanos,
      long sentMillis,
      double reservedUsd) {}

  /** A call with its outcome, and how long that took to come. */
  record Ended(Call call, CallOutcome outcome, long nanos) {}

  private final Backend backend;
  private final CostCap cap;
  private final Journal journal;
  private int count;
  private int peak;
  private long sent;
  private long retried;
  private long throttled;
  private long coldStarts;
  private long estimated;

  InFlightCalls(Backend backend, CostCap cap, Journal journal) {
    this.backend = backend;
    this.cap = cap;
    this.journal = journal;
  }

  int count() {
    return count;
  }

  boolean canAffordAnother() {
    return cap.allows(backend.terms().worstCaseUsd());
  }

  RunStoppedException capReached() {
    return cap.reached(backend.terms().worstCaseUsd());
  }

  /** The callback may run on an I/O thread, so it must never wait. */
  void send(ActiveRound round, PendingBatch pending, Consumer<Ended> callback) {
    double usd = backend.terms().worstCaseUsd();
    journal.reserve(usd);
    Call call =
        new Call(
            sent,
            round,
            pending,
            pending.sentBefore,
            System.nanoTime(),
            System.currentTimeMillis(),
            usd);
    CompletableFuture<CallOutcome> reply = backend.call(round.batchOf(pending));
    cap.reserve(usd);
    round.sent(call);
    sent++;
    retried += call.retry() ? 1 : 0;
    peak = Math.max(peak, ++count);
    var _ =
        reply
            .exceptionally(
                e -> new CallOutcome.Fatal(RunStoppedException.by(e), new Cost(usd, true)))
            .thenAccept(outcome ->
                callback.accept(new Ended(call, outcome, System.nanoTime() - call.sentNanos())));
  }

  /** Replaces a call's reservation with its cost. */
  void settle(Ended ended) {
    Call call = ended.call();
    Cost cost = ended.outcome().cost();
    CallRecord record = recordOf(ended);
    count--;
    call.round().ended(call);
    throttled += record.ending() == CallRecord.Ending.THROTTLED ? 1 : 0;
    coldStarts += record.cold() ? 1 : 0;
    estimated += cost.estimated() ? 1 : 0;
    cap.settle(call.reservedUsd(), cost.usd());
    journal.settle(record, cost.usd() - call.reservedUsd());
  }

  CallTotals totals(double trials, String waitingFor) {
    return new CallTotals(
        sent,
        retried,
        throttled,
        coldStarts,
        estimated,
        count,
        peak,
        trials,
        cap.spentUsd(),
        cap.committedUsd(),
        waitingFor);
  }

  private static CallRecord recordOf(Ended ended) {
    Call call = ended.call();
    long millis = ended.nanos() / 1_000_000;
    CallRecord.Ending ending =
        switch (ended.outcome()) {
          case CallOutcome.Answered _ ->
              call.round().isProbe() ? CallRecord.Ending.PROBED : CallRecord.Ending.ANSWERED;
          case CallOutcome.Throttled _ -> CallRecord.Ending.THROTTLED;
          case CallOutcome.Waking _ -> CallRecord.Ending.WAKING;
          case CallOutcome.TimedOut _ -> CallRecord.Ending.TIMED_OUT;
          case CallOutcome.Unreachable _, CallOutcome.Failed _, CallOutcome.Fatal _ ->
              CallRecord.Ending.FAILED;
        };
    return ended.outcome() instanceof CallOutcome.Answered answer
        ? new CallRecord(
            call.sentMillis(),
            millis,
            answer.work().toMillis(),
            ending,
            call.retry(),
            answer.cold(),
            answer.environment())
        : new CallRecord(call.sentMillis(), millis, 0, ending, call.retry(), false, "");
  }
}
