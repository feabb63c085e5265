package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Step;
import fanfold.core.internal.TimeLimits;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * What one round still has to send: work that is not yet cut, and batches that wait for a retry.
 */
final class BatchQueue {
  private static final int LONGEST_TIMEOUT = 900;

  private final Queue<PendingBatch> waiting =
      new PriorityQueue<>(Comparator.comparingLong(pending -> pending.notBeforeNanos));
  private final RoundRequest request;
  private final Round round;
  private final BatchSplitter splitter;
  private final BatchSizer sizer;
  private final RetryPolicy retries;

  /** A step that has timed out. It gets the function's whole timeout, and the rest waits for it. */
  private @Nullable PendingBatch suspect;

  BatchQueue(RoundRequest request, RetryPolicy retries) {
    this.request = request;
    this.retries = retries;
    round = request.round();
    // Give the measuring calls one trial each. They then cover several candidates, and the rest of
    // the round stays in one piece.
    if (request.mayBeSlow() && request.batches().isEmpty()) {
      request.progress().setApartFirstTrials(LambdaPlanner.MEASURING_CALLS);
    }
    splitter =
        new BatchSplitter(round, request.progress().missing(), request.batches(), request.grain());
    sizer = new BatchSizer(request, splitter);
  }

  /** What to do about calls that take this long. */
  static String remedyFor(double seconds) {
    return seconds >= LONGEST_TIMEOUT
        ? "Lambda allows no longer call, so run it locally"
        : "Allow more with `fanfold deploy --timeout %s`"
            .formatted(Math.min(LONGEST_TIMEOUT, (int) Math.ceil(3 * seconds)));
  }

  boolean isEmpty() {
    return waiting.isEmpty() && splitter.isEmpty();
  }

  Batch batchOf(PendingBatch pending) {
    return pending.slice.of(round, request.blockSize());
  }

  BatchSizer sizer() {
    return sizer;
  }

  /** Empty unless the round waits for a step that has timed out. */
  Optional<String> waitingFor() {
    return Optional.ofNullable(suspect)
        .map(slow -> nameOf(slow.slice) + ", which has timed out once");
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
    return sizer.next(capacity, ownCallsInFlight);
  }

  /** The part of the batch that these tallies cover. It is empty if they do not fit the batch. */
  Optional<Slice> coveredBy(List<Tally> tallies, PendingBatch pending) {
    long trials = tallies.isEmpty() ? 0 : tallies.getFirst().trials();
    boolean fits =
        tallies.size() == pending.slice.playing(round)
            && tallies.stream().allMatch(tally -> tally.trials() == trials)
            && (trials == pending.slice.trials()
                || (trials > 0
                    && trials < pending.slice.trials()
                    && trials % request.grain() == 0));
    return fits ? Optional.of(pending.slice.firstTrials(trials)) : Optional.empty();
  }

  void answered(PendingBatch pending, Slice covered) {
    done(pending);
    pending.slice.without(covered).forEach(rest -> takeBack(rest, covered.size()));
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
   * Halves the batch, and all later ones. A reply always grows with its candidates, but only some
   * grow with their trials.
   *
   * @throws RunStoppedException if it cannot be cut smaller
   */
  void tooLarge(PendingBatch pending) {
    Slice slice = pending.slice;
    if (slice.playing(round) > BatchSizer.leastCandidates(round)) {
      request.workload().tooManyCandidates(slice.playing(round));
    } else if (slice.trials() > request.grain()) {
      request.workload().tooManyTrials(slice.trials());
    } else {
      throw new RunStoppedException(
          "%s alone takes more than the 6 MB that Lambda allows a call or its reply. Have it record less, or run it locally"
              .formatted(describe(slice)));
    }
    done(pending);
    takeBack(slice, slice.size());
  }

  /**
   * Tries the step that timed out on its own, and cuts the rest of its batch smaller.
   *
   * @throws RunStoppedException if that step alone has outlasted the function's timeout
   */
  void timedOut(PendingBatch pending, Optional<Step> named, double timeout) {
    Slice slice = pending.slice;
    Slice late =
        named
            .map(step -> slice.during(step, request.blockSize()))
            .filter(step -> !step.isEmpty())
            .orElse(slice.firstTrials(request.grain()));
    boolean hadWholeTimeout =
        pending.equals(suspect)
            || (pending.limits.abortAfterMillis() >= 1000 * timeout
                && named.isPresent()
                && late.fromTrial() == slice.fromTrial());
    Slice fewest = late.fitting(BatchSizer.leastCandidates(round), round);
    if (hadWholeTimeout && (fewest.equals(late) || (round.paired() && isStuck(late, timeout)))) {
      throw new RunStoppedException(
          "%s did not end within the function's timeout of %s s. It is slow, or stuck in a loop. %s"
              .formatted(describe(late), Math.round(timeout), remedyFor(timeout)));
    } else if (hadWholeTimeout) {
      request.workload().tooManyCandidates(late.playing(round));
    } else {
      request.workload().overran(pending.limits);
    }
    done(pending);
    if (suspect != null) {
      splitter.split(slice, slice.size() / 2);
      return;
    }
    Slice alone = round.paired() && !hadWholeTimeout ? late : fewest;
    slice.without(late).forEach(rest -> takeBack(rest, slice.size() / 2));
    late.without(alone).forEach(rest -> splitter.split(rest, alone.size()));
    suspect = new PendingBatch(alone, TimeLimits.NONE, 0);
    suspect.sentBefore = true;
    sendAgain(suspect);
  }

  /**
   * Whether a step that timed out usually takes under a tenth of the timeout. It then hangs, and
   * playing it with fewer candidates will not help.
   */
  private boolean isStuck(Slice late, double timeout) {
    return !request.speed().needsMeasuring()
        && request.grainSeconds() * late.playing(round) < timeout / 10;
  }

  private void done(PendingBatch pending) {
    pending.done = true;
    if (pending.equals(suspect)) {
      suspect = null;
    }
  }

  /**
   * Queues work to be cut again. The size applies only if the user has fixed the number of batches.
   * Otherwise the measured speed decides.
   */
  private void takeBack(Slice rest, double fittingSize) {
    if (request.batches().isPresent()) {
      splitter.split(rest, fittingSize);
    } else {
      splitter.putBack(rest);
    }
  }

  private void sendAgain(PendingBatch pending, long pauseNanos) {
    pending.notBeforeNanos = System.nanoTime() + pauseNanos;
    waiting.add(pending);
  }

  private String describe(Slice step) {
    return "%s of %s (phase %s, seed %s)"
        .formatted(nameOf(step), round.simulation(), round.phase(), round.seed());
  }

  private String nameOf(Slice step) {
    return step.trials() == 1 && request.blockSize() > 1
        ? "trial " + step.fromTrial()
        : "block " + step.fromTrial() / request.blockSize();
  }

  private static boolean isDue(PendingBatch pending) {
    return System.nanoTime() - pending.notBeforeNanos >= 0;
  }
}
