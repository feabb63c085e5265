package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;

/**
 * What one round still has to send: work that is not yet cut, and batches that wait for another
 * try.
 */
final class BatchQueue {
  private static final int TIMEOUTS_OF_ONE_BLOCK = 2;

  private final Queue<PendingBatch> waiting =
      new PriorityQueue<>(Comparator.comparingLong(pending -> pending.notBeforeNanos));
  private final Round round;
  private final int blockSize;
  private final SpeedEstimate speed;
  private final BatchSplitter splitter;
  private final RetryPolicy retries;

  BatchQueue(RoundRequest request, RetryPolicy retries) {
    this.retries = retries;
    round = request.round();
    blockSize = request.blockSize();
    speed = request.speed();
    splitter =
        new BatchSplitter(
            request.progress().missing(),
            round.size(),
            request.batches(),
            blockSize,
            round.paired());
  }

  boolean isEmpty() {
    return waiting.isEmpty() && splitter.isEmpty();
  }

  Batch batchOf(PendingBatch pending) {
    return pending.slice.of(round, blockSize);
  }

  /** A batch that may be sent now. Retries come first, and too many of them hold new work back. */
  Optional<PendingBatch> next(Backend.Terms terms) {
    PendingBatch due = waiting.peek();
    if (due != null && System.nanoTime() - due.notBeforeNanos >= 0) {
      return Optional.of(waiting.remove());
    }
    return splitter.isEmpty() || waiting.size() >= terms.window()
        ? Optional.empty()
        : Optional.of(new PendingBatch(splitter.next(wantedSize(terms))));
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
    pending.slice.without(covered).forEach(rest -> splitter.split(rest, covered.size()));
  }

  void refused(PendingBatch pending) {
    sendAgain(pending, 0);
  }

  void timedOut(PendingBatch pending) {
    if (splitter.canSplit(pending.slice)) {
      pending.done = true;
      splitter.split(pending.slice, pending.slice.size() / 2);
    } else if (pending.failures + 1 < TIMEOUTS_OF_ONE_BLOCK) {
      failed(pending, "a timeout");
    } else {
      throw new RunStoppedException(
          "block %s alone outlasts the function's timeout. Raise Timeout in template.yaml and redeploy"
              .formatted(batchOf(pending).firstBlock()));
    }
  }

  void failed(PendingBatch pending, String cause) {
    pending.sentBefore = true;
    if (++pending.failures >= retries.attempts()) {
      throw new RunStoppedException(
          "a call failed %s times, last with %s. `fanfold doctor` checks the set-up"
              .formatted(pending.failures, cause));
    }
    sendAgain(pending, retries.pauseNanos(pending.failures));
  }

  private void sendAgain(PendingBatch pending, long pauseNanos) {
    pending.notBeforeNanos = System.nanoTime() + pauseNanos;
    waiting.add(pending);
  }

  /** Spreads what is left over the window, within the backend's bounds on a call's length. */
  private double wantedSize(Backend.Terms terms) {
    if (speed.secondsPerTrial().isEmpty()) {
      return blockSize;
    }
    double trialsPerNano = 1e-9 / Math.max(1e-12, speed.secondsPerTrial().getAsDouble());
    return Math.clamp(
        splitter.size() / terms.window(),
        terms.shortestCall().toNanos() * trialsPerNano,
        terms.longestCall().toNanos() * trialsPerNano);
  }
}
