package fanfold.client.internal.dispatch;

import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A round that the dispatcher is playing: its batches to send, its calls and its tallies. */
final class ActiveRound {
  /** How long late wake-up calls are held back: a cold start, plus a second to fetch and play. */
  private static final long LATE_NANOS = (long) (1e9 * (ColdStart.RESTORE.delay() + 1));

  private final long startNanos = System.nanoTime();
  private final CompletableFuture<List<Tally>> result = new CompletableFuture<>();
  private final Set<InFlightCalls.Call> inFlight = new LinkedHashSet<>();
  private final RoundRequest request;
  private final List<ActiveRound> group;
  private final BatchQueue queue;
  private final StragglerDetector stragglers;
  private @Nullable PendingBatch ready;
  private @Nullable RuntimeException failure;

  private long giveUpNanos;

  /** The group is the rounds that were asked for together, this one included. */
  ActiveRound(RoundRequest request, List<ActiveRound> group, RetryPolicy retries) {
    this.request = request;
    this.group = group;
    queue = new BatchQueue(request, retries);
    stragglers = new StragglerDetector(retries.straggling());
  }

  CompletableFuture<List<Tally>> result() {
    return result;
  }

  List<ActiveRound> group() {
    return group;
  }

  boolean isEmptyCalls() {
    return request.isEmptyCalls();
  }

  /** Whether it may have several calls out before the function has answered any. */
  boolean goesFirst() {
    return isWakeUp() || request.purpose() == RoundRequest.Purpose.MEASURE;
  }

  boolean isWakeUp() {
    return request.isWakeUp();
  }

  boolean isRunning() {
    return failure == null && !request.progress().isComplete();
  }

  private boolean needsCalls() {
    boolean hasMeasured =
        request.purpose() == RoundRequest.Purpose.MEASURE && !request.speed().needsMeasuring();
    return isRunning() && !hasMeasured;
  }

  double workAtStart() {
    return queue.sizer().workAtStart();
  }

  /** The seconds of work that are not yet cut, or that the calls in flight should still take. */
  double workLeft() {
    long now = System.nanoTime();
    double seconds = queue.sizer().uncutWork();
    for (InFlightCalls.Call call : inFlight) {
      seconds += Math.max(0, call.pending().expectedSeconds - (now - call.sentNanos()) / 1e9);
    }
    return seconds;
  }

  Optional<String> waitingFor() {
    return queue.waitingFor();
  }

  /**
   * A batch that may be sent now: a retry, new work, or else a copy of a straggler. It stays the
   * same until it is sent.
   */
  Optional<PendingBatch> next(Capacity capacity, boolean resendStragglers) {
    boolean early =
        request.purpose() == RoundRequest.Purpose.LATE_WAKE_UP
            && System.nanoTime() - startNanos < LATE_NANOS;
    if (!needsCalls() || early) {
      return Optional.empty();
    } else if (queue.isEmpty() && ready == null) {
      // Where trials are slow, a late call probably holds a long trial. A copy would be as late.
      return resendStragglers && !request.workload().hasSlowTrials()
          ? stragglers.find(inFlight)
          : Optional.empty();
    } else if (ready == null) {
      ready = queue.next(capacity, inFlight.size()).orElse(null);
    }
    return Optional.ofNullable(ready);
  }

  Batch batchOf(PendingBatch pending) {
    return queue.batchOf(pending);
  }

  void sent(InFlightCalls.Call call) {
    inFlight.add(call);
    call.pending().sentAsStraggler |= call.pending().callsInFlight++ > 0;
    ready = null;
  }

  void ended(InFlightCalls.Call call) {
    inFlight.remove(call);
    call.pending().callsInFlight--;
  }

  /**
   * Takes in an answer, also after the round has stopped, since it is paid for.
   *
   * @return how many trials it adds
   */
  double keep(PendingBatch pending, CallOutcome.Answered answer, long nanos) {
    Optional<Slice> covered = queue.coveredBy(answer.tallies(), pending);
    if (pending.done || covered.isEmpty()) {
      return 0;
    }
    Slice slice = covered.get();
    List<Tally> tallies = slice.ownOf(answer.tallies());
    request.journal().finish(request.round(), slice, tallies);
    request.speed().record(slice.trials(), answer.tallies().size(), answer.work());
    if (request.grain() == 1) {
      request.workload().trialsTook(answer.work().dividedBy(slice.trials()));
    }
    request.progress().add(slice, tallies);
    queue.answered(pending, slice);
    stragglers.answeredAfter(nanos);
    return slice.size();
  }

  /**
   * Queues a batch again if its call brought nothing, and no other call of it is in flight.
   *
   * @throws RuntimeException if no retry can help
   */
  void retryIfNeeded(PendingBatch pending, CallOutcome outcome, double timeout) {
    if (pending.done || !isRunning()) {
      return;
    }
    switch (outcome) {
      case CallOutcome.Fatal fatal -> throw fatal.cause();
      case CallOutcome _ when pending.callsInFlight > 0 -> {}
      case CallOutcome.Refused _ -> queue.sendAgain(pending);
      case CallOutcome.Lost _ -> {
        pending.sentBefore = true;
        queue.sendAgain(pending);
      }
      case CallOutcome.TimedOut late -> queue.timedOut(pending, late.step(), timeout);
      case CallOutcome.TooLarge _ -> queue.tooLarge(pending);
      case CallOutcome.Failed failed -> queue.failed(pending, failed.cause());
      case CallOutcome.Answered _ -> queue.failed(pending, "tallies that do not fit their batch");
    }
  }

  /** Sends nothing more. The calls in flight get the grace time to return. */
  void stop(RuntimeException cause, Duration grace) {
    if (isRunning()) {
      failure = cause;
      giveUpNanos = System.nanoTime() + grace.toNanos();
    }
  }

  /** Ends the round if there is nothing left to wait for, and says whether it did. */
  boolean tryToEnd() {
    boolean over =
        request.progress().isComplete()
            || (!needsCalls() && inFlight.isEmpty())
            || (failure != null && System.nanoTime() - giveUpNanos >= 0);
    if (over) {
      end();
    }
    return over;
  }

  /** Hands the tallies, or the failure, to the caller. */
  void end() {
    request.journal().leave(request.round(), request.progress());
    if (failure == null) {
      result.complete(request.progress().totals());
    } else {
      result.completeExceptionally(failure);
    }
  }
}
