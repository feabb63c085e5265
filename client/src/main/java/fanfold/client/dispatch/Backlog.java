package fanfold.client.dispatch;

import fanfold.core.Batch;
import fanfold.core.Tally;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.PriorityQueue;
import java.util.Queue;

/** What one round still has to send: pieces not yet cut, and jobs that wait for another try. */
final class Backlog {
  private static final int TIMEOUTS_OF_ONE_BLOCK = 2;

  private final Queue<Job> waiting =
      new PriorityQueue<>(Comparator.comparingLong(job -> job.notBeforeNanos));
  private final Batch round;
  private final int blockSize;
  private final Cutter cutter;
  private final Patience patience;

  Backlog(Batch round, int blockSize, Progress progress, OptionalInt batches, Patience patience) {
    this.round = round;
    this.blockSize = blockSize;
    this.patience = patience;
    double size = (double) round.candidates().size() * round.trials();
    cutter = new Cutter(progress.missing(), size, batches, blockSize, round.paired());
  }

  boolean isEmpty() {
    return waiting.isEmpty() && cutter.isEmpty();
  }

  Batch batchOf(Job job) {
    return job.piece.of(round, blockSize);
  }

  /** A job that may be sent now. Retries come first, and too many of them hold new work back. */
  Optional<Job> next(Backend.Terms terms, Pace pace) {
    Job due = waiting.peek();
    if (due != null && System.nanoTime() - due.notBeforeNanos >= 0) {
      return Optional.of(waiting.remove());
    }
    return cutter.isEmpty() || waiting.size() >= terms.window()
        ? Optional.empty()
        : Optional.of(new Job(cutter.next(wantedSize(terms, pace))));
  }

  /** The part of the job that these tallies are for, unless they fit no part of it. */
  Optional<Piece> coveredBy(List<Tally> tallies, Job job) {
    long trials = tallies.isEmpty() ? 0 : tallies.getFirst().trials();
    boolean fits =
        tallies.size() == job.piece.candidates()
            && tallies.stream().allMatch(tally -> tally.trials() == trials)
            && (trials == job.piece.trials()
                || (trials > 0 && trials < job.piece.trials() && trials % blockSize == 0));
    return fits ? Optional.of(job.piece.firstTrials(trials)) : Optional.empty();
  }

  void answered(Job job, Piece covered) {
    job.over = true;
    job.piece.without(covered).forEach(rest -> cutter.split(rest, covered.size()));
  }

  void turnedAway(Job job) {
    sendAgain(job, 0);
  }

  void timedOut(Job job) {
    if (cutter.canSplit(job.piece)) {
      job.over = true;
      cutter.split(job.piece, job.piece.size() / 2);
    } else if (job.failures + 1 < TIMEOUTS_OF_ONE_BLOCK) {
      failed(job, "a timeout");
    } else {
      throw new Stopped(
          "block %s alone outlasts the function's timeout. Raise Timeout in template.yaml and redeploy"
              .formatted(batchOf(job).firstBlock()));
    }
  }

  void failed(Job job, String cause) {
    job.sentBefore = true;
    if (++job.failures >= patience.attempts()) {
      throw new Stopped(
          "a call failed %s times, last with %s. `fanfold doctor` checks the set-up"
              .formatted(job.failures, cause));
    }
    sendAgain(job, patience.pauseNanos(job.failures));
  }

  private void sendAgain(Job job, long pauseNanos) {
    job.notBeforeNanos = System.nanoTime() + pauseNanos;
    waiting.add(job);
  }

  /** Spreads what is left over the window, within the backend's bounds on a call's length. */
  private double wantedSize(Backend.Terms terms, Pace pace) {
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
