package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * What one round still has to send: work that is not yet cut, and batches that wait for a retry.
 */
final class BatchQueue {
  private static final double CALIBRATION_SECONDS = 0.025;

  private final Queue<PendingBatch> waiting =
      new PriorityQueue<>(Comparator.comparingLong(pending -> pending.notBeforeNanos));
  private final RoundRequest request;
  private final int blockSize;
  private final BatchSplitter splitter;
  private final RetryPolicy retries;
  private final double sizeAtStart;

  /**
   * A block that has timed out. It gets the function's whole timeout, and the rest waits for it.
   */
  private @Nullable PendingBatch suspect;

  BatchQueue(RoundRequest request, RetryPolicy retries) {
    this.request = request;
    this.retries = retries;
    blockSize = request.blockSize();
    Round round = request.round();
    splitter =
        new BatchSplitter(
            request.progress().missing(),
            round.size(),
            request.batches(),
            blockSize,
            round.paired());
    sizeAtStart = splitter.size();
  }

  boolean isEmpty() {
    return waiting.isEmpty() && splitter.isEmpty();
  }

  Batch batchOf(PendingBatch pending) {
    return pending.slice.of(request.round(), blockSize);
  }

  /** The seconds of work that the round began with, or 0 if its speed is not known. */
  double workAtStart() {
    return sizeAtStart * request.speed().secondsPerTrial().orElse(0);
  }

  /** Empty unless the round waits for a block that has timed out. */
  Optional<String> waitingFor() {
    return Optional.ofNullable(suspect)
        .map(slow -> "block " + firstBlockOf(slow) + ", which has timed out once");
  }

  /** A batch that may be sent now. Retries come first, and too many of them hold new work back. */
  Optional<PendingBatch> next(Capacity capacity, int ownCallsInFlight) {
    if (suspect != null) {
      return isDue(suspect) && waiting.remove(suspect) ? Optional.of(suspect) : Optional.empty();
    } else if (!waiting.isEmpty() && isDue(waiting.element())) {
      return Optional.of(waiting.remove());
    } else if (splitter.isEmpty() || waiting.size() >= capacity.window()) {
      return Optional.empty();
    }
    return cut(capacity, ownCallsInFlight);
  }

  /** The part of the batch that these tallies cover. It is empty if they do not fit the batch. */
  Optional<Slice> coveredBy(List<Tally> tallies, PendingBatch pending) {
    long trials = tallies.isEmpty() ? 0 : tallies.getFirst().trials();
    boolean fits =
        tallies.size() == pending.slice.candidates()
            && tallies.stream().allMatch(tally -> tally.trials() == trials)
            && (trials == pending.slice.trials()
                || (trials > 0 && trials < pending.slice.trials() && trials % blockSize == 0));
    return fits ? Optional.of(pending.slice.firstTrials(trials)) : Optional.empty();
  }

  void answered(PendingBatch pending, Slice covered) {
    pending.done = true;
    if (pending.equals(suspect)) {
      suspect = null;
    }
    for (Slice rest : pending.slice.without(covered)) {
      if (request.batches().isPresent()) {
        splitter.split(rest, covered.size());
      } else {
        splitter.putBack(rest);
      }
    }
  }

  /** Queues a batch whose call was refused or lost, which is not the batch's fault. */
  void sendAgain(PendingBatch pending) {
    sendAgain(pending, 0);
  }

  void failed(PendingBatch pending, String cause) {
    pending.sentBefore = true;
    if (++pending.failures >= retries.attempts()) {
      throw retries.gaveUp(cause);
    }
    sendAgain(pending, retries.pauseNanos(pending.failures));
  }

  /**
   * Tries the block that timed out on its own, and cuts the rest of its batch smaller.
   *
   * @throws RunStoppedException if that block alone has outlasted the function's timeout
   */
  void timedOut(PendingBatch pending, OptionalLong named, Duration timeout) {
    boolean hadWholeTimeout = pending.limits.abortAfterMillis() >= timeout.toMillis();
    if (pending.equals(suspect)
        || (hadWholeTimeout && named.isPresent() && !splitter.canSplit(pending.slice))) {
      throw outlasts(pending, timeout);
    }
    request.speed().overran();
    pending.done = true;
    if (suspect != null) {
      splitter.split(pending.slice, pending.slice.size() / 2);
      return;
    }
    Slice block = pending.slice.block(named.orElse(firstBlockOf(pending)), blockSize);
    Slice alone = request.round().paired() ? block : block.firstCandidates(1);
    pending.slice.without(block).forEach(rest -> splitter.split(rest, pending.slice.size() / 2));
    block.without(alone).forEach(rest -> splitter.split(rest, alone.size()));
    suspect = new PendingBatch(alone, TimeLimits.NONE);
    suspect.sentBefore = true;
    sendAgain(suspect);
  }

  private Optional<PendingBatch> cut(Capacity capacity, int ownCallsInFlight) {
    CallPlanner planner = capacity.planner();
    OptionalDouble speed = request.speed().secondsPerTrial();
    if (request.batches().isPresent()) {
      // The user has chosen the calls, so none stops early while it is within its time limit.
      Slice slice = splitter.next(sizeAtStart);
      double expected = slice.size() * speed.orElse(request.probe() ? 0 : Double.POSITIVE_INFINITY);
      return Optional.of(
          pending(slice, Double.POSITIVE_INFINITY, planner.abortAfterSeconds(expected)));
    } else if (speed.isEmpty()) {
      int calls = planner.calibrationCalls(capacity.window());
      return ownCallsInFlight >= calls
          ? Optional.empty()
          : Optional.of(
              pending(
                  splitter.next(sizeAtStart / calls),
                  CALIBRATION_SECONDS,
                  planner.abortAfterSeconds(0)));
    }
    double secondsPerTrial = speed.getAsDouble();
    CallPlanner.Plan plan =
        planner.plan(
            new CallPlanner.Demand(
                Math.max(capacity.workOfAllRounds().getAsDouble(), sizeAtStart * secondsPerTrial),
                splitter.size() * secondsPerTrial,
                splitter.size() / sizeAtStart,
                BatchSplitter.candidatesPerCall(request.round()),
                capacity.window()));
    if (capacity.callsInFlight() >= plan.width()) {
      return Optional.empty();
    }
    Slice slice = splitter.next(plan.secondsOfNextCall() / secondsPerTrial);
    double expected = slice.size() * secondsPerTrial;
    // A call that is far slower than expected hands back the rest, which other calls then share.
    return Optional.of(pending(slice, 2 * expected + 0.1, planner.abortAfterSeconds(expected)));
  }

  private PendingBatch pending(Slice slice, double stopAfter, double abortAfter) {
    return new PendingBatch(
        slice,
        TimeLimits.ofSeconds(
            stopAfter, request.speed().hasOverrun() ? Double.POSITIVE_INFINITY : abortAfter));
  }

  private void sendAgain(PendingBatch pending, long pauseNanos) {
    pending.notBeforeNanos = System.nanoTime() + pauseNanos;
    waiting.add(pending);
  }

  private long firstBlockOf(PendingBatch pending) {
    return pending.slice.fromTrial() / blockSize;
  }

  private RunStoppedException outlasts(PendingBatch pending, Duration timeout) {
    Round round = request.round();
    return new RunStoppedException(
        "block %s of %s (phase %s, seed %s) did not end within the function's timeout of %s s."
                .formatted(
                    firstBlockOf(pending),
                    round.simulation(),
                    round.phase(),
                    round.seed(),
                    timeout.toSeconds())
            + " If the simulation is slow and not stuck in a loop, give it a smaller blockSize, or raise Timeout in template.yaml, and redeploy");
  }

  private static boolean isDue(PendingBatch pending) {
    return System.nanoTime() - pending.notBeforeNanos >= 0;
  }
}
