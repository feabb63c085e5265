package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;

/** What one round still has to send: pieces not yet cut, and jobs that wait for another try. */
final class BatchQueue {
  private static final int TIMEOUTS_OF_ONE_BLOCK = 2;

  private final Queue<PendingBatch> waiting =
      new PriorityQueue<>(Comparator.comparingLong(job -> job.notBeforeNanos));
  private final Batch round;
  private final int blockSize;
  private final BatchSplitter cutter;
  private final RetryPolicy patience;

  BatchQueue(
      Batch round,
      int blockSize,
      RoundProgress progress,
      OptionalInt batches,
      RetryPolicy patience) {
    this.round = round;
    this.blockSize = blockSize;
    this.patience = patience;
    double size = (double) round.candidates().size() * round.trials();
    cutter = new BatchSplitter(progress.missing(), size, batches, blockSize, round.paired());
  }

  boolean isEmpty() {
    return waiting.isEmpty() && cutter.isEmpty();
  }

  Batch batchOf(PendingBatch job) {
    return job.piece.of(round, blockSize);
  }

  /** A job that may be sent now. Retries come first, and too many of them hold new work back. */
  Optional<PendingBatch> next(Backend.Terms terms, SpeedEstimate pace) {
    PendingBatch due = waiting.peek();
    if (due != null && System.nanoTime() - due.notBeforeNanos >= 0) {
      return Optional.of(waiting.remove());
    }
    return cutter.isEmpty() || waiting.size() >= terms.window()
        ? Optional.empty()
        : Optional.of(new PendingBatch(cutter.next(wantedSize(terms, pace))));
  }

  /** The part of the job that these tallies are for, unless they fit no part of it. */
  Optional<Slice> coveredBy(List<Tally> tallies, PendingBatch job) {
    long trials = tallies.isEmpty() ? 0 : tallies.getFirst().trials();
    boolean fits =
        tallies.size() == job.piece.candidates()
            && tallies.stream().allMatch(tally -> tally.trials() == trials)
            && (trials == job.piece.trials()
                || (trials > 0 && trials < job.piece.trials() && trials % blockSize == 0));
    return fits ? Optional.of(job.piece.firstTrials(trials)) : Optional.empty();
  }

  void answered(PendingBatch job, Slice covered) {
    job.over = true;
    job.piece.without(covered).forEach(rest -> cutter.split(rest, covered.size()));
  }

  void turnedAway(PendingBatch job) {
    sendAgain(job, 0);
  }

  void timedOut(PendingBatch job) {
    if (cutter.canSplit(job.piece)) {
      job.over = true;
      cutter.split(job.piece, job.piece.size() / 2);
    } else if (job.failures + 1 < TIMEOUTS_OF_ONE_BLOCK) {
      failed(job, "a timeout");
    } else {
      throw new RunStoppedException(
          "block %s alone outlasts the function's timeout. Raise Timeout in template.yaml and redeploy"
              .formatted(batchOf(job).firstBlock()));
    }
  }

  void failed(PendingBatch job, String cause) {
    job.sentBefore = true;
    if (++job.failures >= patience.attempts()) {
      throw new RunStoppedException(
          "a call failed %s times, last with %s. `fanfold doctor` checks the set-up"
              .formatted(job.failures, cause));
    }
    sendAgain(job, patience.pauseNanos(job.failures));
  }

  private void sendAgain(PendingBatch job, long pauseNanos) {
    job.notBeforeNanos = System.nanoTime() + pauseNanos;
    waiting.add(job);
  }

  /** Spreads what is left over the window, within the backend's bounds on a call's length. */
  private double wantedSize(Backend.Terms terms, SpeedEstimate pace) {
    if (pace.secondsPerTrial().isEmpty()) {
      return blockSize;
    }
    double trialsPerNano = 1e-9 / Math.max(1e-12, pace.secondsPerTrial().getAsDouble());
    return Math.clamp(
        cutter.size() / terms.window(),
        terms.shortestCall().toNanos() * trialsPerNano,
        terms.longestCall().toNanos() * trialsPerNano);
  }
}
