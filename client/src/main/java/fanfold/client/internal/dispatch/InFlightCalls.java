package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.CallRecord;
import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.internal.TimeLimits;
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
      int inFlightWithIt,
      long sentNanos,
      long sentMillis,
      double reservedUsd) {}

  /** A call with its outcome, and how long that took to come. */
  record Ended(Call call, CallOutcome outcome, long nanos) {}

  // Longer time limits may reserve only this share of what is left under the cap. If the client is
  // killed, the calls in flight stay booked at their worst case, and a resume needs the rest.
  private static final double SHARE_OF_CAP_FOR_LONG_CALLS = 2.0 / 3;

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
  private long wasted;
  private double wastedUsd;
  private double functionSeconds;

  InFlightCalls(Backend backend, CostCap cap, Journal journal) {
    this.backend = backend;
    this.cap = cap;
    this.journal = journal;
  }

  int count() {
    return count;
  }

  /** How many calls of the shortest time limit the cap lets be in flight. */
  long affordable(TimeLimits shortest) {
    return cap.callsAllowed(worstCaseUsd(shortest));
  }

  /** The longest time limit that so many calls can have, with room to spare under the cap. */
  double affordableSeconds(int calls) {
    return backend
        .tariff()
        .map(tariff -> tariff.limitFor(SHARE_OF_CAP_FOR_LONG_CALLS * cap.unspentUsd() / calls))
        .orElse(Double.POSITIVE_INFINITY);
  }

  /**
   * Whether the cap lets a batch go now. Calls in flight mostly cost less than was reserved for
   * them, so it may do later.
   *
   * @throws RunStoppedException if it never will
   */
  boolean canAfford(PendingBatch pending) {
    double usd = worstCaseUsd(pending.limits);
    if (count == 0 && !cap.allows(usd)) {
      throw cap.reached(usd);
    }
    return cap.allows(usd);
  }

  /** The callback may run on an I/O thread, so it must never wait. */
  void send(ActiveRound round, PendingBatch pending, Consumer<Ended> callback) {
    double usd = worstCaseUsd(pending.limits);
    journal.reserve(usd);
    Call call =
        new Call(
            sent,
            round,
            pending,
            pending.sentBefore || pending.callsInFlight > 0,
            count + 1,
            System.nanoTime(),
            System.currentTimeMillis(),
            usd);
    CompletableFuture<CallOutcome> reply = backend.call(round.batchOf(pending), pending.limits);
    cap.reserve(usd);
    round.sent(call);
    sent++;
    retried += call.retry() ? 1 : 0;
    peak = Math.max(peak, ++count);
    var _ =
        reply
            .exceptionally(e -> new CallOutcome.Fatal(RunStoppedException.by(e), Cost.atMost(usd)))
            .thenAccept(
                outcome ->
                    callback.accept(
                        new Ended(call, outcome, System.nanoTime() - call.sentNanos())));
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
    functionSeconds += cost.billed().toNanos() / 1e9;
    cap.settle(call.reservedUsd(), cost.usd());
    journal.settle(record, cost.usd() - call.reservedUsd());
  }

  /** Counts a call that was paid for and added nothing. */
  void wasted(Cost cost) {
    wasted++;
    wastedUsd += cost.usd();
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
        functionSeconds,
        cap.spentUsd(),
        cap.committedUsd(),
        wasted,
        wastedUsd,
        waitingFor);
  }

  private double worstCaseUsd(TimeLimits limits) {
    return backend.tariff().map(tariff -> tariff.worstCaseUsd(limits)).orElse(0.0);
  }

  private static CallRecord recordOf(Ended ended) {
    Call call = ended.call();
    long millis = ended.nanos() / 1_000_000;
    CallRecord.Ending ending =
        switch (ended.outcome()) {
          case CallOutcome.Answered _ ->
              call.round().isEmptyCalls() ? CallRecord.Ending.PROBED : CallRecord.Ending.ANSWERED;
          case CallOutcome.Throttled _ -> CallRecord.Ending.THROTTLED;
          case CallOutcome.Waking _ -> CallRecord.Ending.WAKING;
          case CallOutcome.TimedOut _ -> CallRecord.Ending.TIMED_OUT;
          case CallOutcome.Unreachable _,
              CallOutcome.Lost _,
              CallOutcome.Failed _,
              CallOutcome.TooLarge _,
              CallOutcome.Fatal _ ->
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
