package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * Finishes rounds on a backend. Everything is decided on the caller's thread; the backend's threads
 * only hand it outcomes. The clock and the order of arrival decide how a round is cut and when a
 * call is repeated, but never what the round comes to.
 */
public final class Dispatcher {
  private static final long TICK_NANOS = 20_000_000;

  private final Backend backend;
  private final Journal journal;
  private final SpeedEstimate pace;
  private final RetryPolicy patience;
  private final Consumer<CallTotals> watcher;
  private final InFlightCalls flights;
  private final AdmissionControl admission;
  private double trials;

  /** The watcher hears of the traffic many times a second, and may throw to stop the run. */
  public Dispatcher(
      Backend backend,
      CostCap budget,
      Journal journal,
      SpeedEstimate pace,
      RetryPolicy patience,
      Consumer<CallTotals> watcher) {
    this.backend = backend;
    this.journal = journal;
    this.pace = pace;
    this.patience = patience;
    this.watcher = watcher;
    flights = new InFlightCalls(backend, budget, journal);
    admission = new AdmissionControl(backend.terms().window(), patience);
  }

  /**
   * Plays what is missing from the round's progress.
   *
   * @param batches how many calls to cut the whole round into; by default they are sized by pace
   * @throws RunStoppedException if it cannot, once the calls in flight have had a moment to land
   */
  public List<Tally> finish(
      Batch round, int blockSize, RoundProgress progress, OptionalInt batches) {
    new Round(new BatchQueue(round, blockSize, progress, batches, patience), progress, true).run();
    return progress.totals();
  }

  /** Makes one small call, which is paid for and retried like any other but is no part of a run. */
  public void probe(Batch batch) {
    RoundProgress progress = new RoundProgress(batch.candidates().size(), batch.trials());
    new Round(new BatchQueue(batch, 1, progress, OptionalInt.of(1), patience), progress, false)
        .run();
  }

  public CallTotals traffic() {
    return flights.traffic(trials, admission.waitingFor());
  }

  private final class Round {
    private final StragglerDetector stragglers = new StragglerDetector(patience.straggling());
    private final BatchQueue backlog;
    private final RoundProgress progress;
    private final boolean counts;

    Round(BatchQueue backlog, RoundProgress progress, boolean counts) {
      this.backlog = backlog;
      this.progress = progress;
      this.counts = counts;
    }

    void run() {
      try {
        // The watcher may stop the run, and should do so before another call is paid for.
        watcher.accept(traffic());
        while (!progress.isComplete()) {
          boolean sent = sendOne();
          flights.await(sent ? 0 : TICK_NANOS).ifPresent(this::handle);
          watcher.accept(traffic());
        }
      } catch (RuntimeException stop) {
        if (backend.terms().worstCaseUsd() > 0) {
          drain(stop);
        }
        throw stop;
      }
    }

    private boolean sendOne() {
      if (!flights.canAffordAnother()) {
        // Calls in flight will mostly cost less than was set aside for them.
        if (flights.count() == 0) {
          throw flights.capReached();
        }
        return false;
      }
      if (!admission.allowsMoreThan(flights.count())) {
        return false;
      }
      Optional<PendingBatch> job = backlog.next(backend.terms(), pace).or(this::straggler);
      job.ifPresent(next -> flights.send(next, backlog.batchOf(next), !counts));
      return job.isPresent();
    }

    private Optional<PendingBatch> straggler() {
      if (!backend.terms().resendsStragglers() || !backlog.isEmpty()) {
        return Optional.empty();
      }
      Optional<PendingBatch> late = stragglers.find(flights);
      late.ifPresent(job -> job.sentBefore = job.sentAsStraggler = true);
      return late;
    }

    private void handle(InFlightCalls.Landing landing) {
      PendingBatch job = landing.flight().job();
      // A straggler's two calls both land, the later one perhaps in another round.
      boolean needsAnotherCall = !job.over && job.callsInFlight == 0;
      CallOutcome outcome = landing.outcome();
      if (outcome instanceof CallOutcome.Answered answer && !job.over && !keep(answer, landing)) {
        outcome = new CallOutcome.Failed("tallies that do not fit their batch", answer.cost());
      }
      switch (outcome) {
        case CallOutcome.Answered _ -> admission.answered();
        case CallOutcome.Refused refusal -> admission.refused(refusal, flights.count());
        case CallOutcome.Fatal fatal -> throw fatal.cause();
        case CallOutcome.TimedOut _, CallOutcome.Failed _ -> {}
      }
      if (needsAnotherCall) {
        switch (outcome) {
          case CallOutcome.Refused _ -> backlog.turnedAway(job);
          case CallOutcome.TimedOut _ -> backlog.timedOut(job);
          case CallOutcome.Failed failure -> backlog.failed(job, failure.cause());
          case CallOutcome.Answered _, CallOutcome.Fatal _ -> {}
        }
      }
    }

    private boolean keep(CallOutcome.Answered answer, InFlightCalls.Landing landing) {
      PendingBatch job = landing.flight().job();
      Optional<Slice> covered = backlog.coveredBy(answer.tallies(), job);
      covered.ifPresent(
          piece -> {
            if (counts) {
              journal.finish(piece, answer.tallies());
              pace.record(piece.size(), answer.work());
              trials += piece.size();
            }
            progress.add(piece, answer.tallies());
            backlog.answered(job, piece);
            stragglers.answeredAfter(landing.nanos());
          });
      return covered.isPresent();
    }

    /** Keeps what the calls in flight bring, since they are paid for. */
    private void drain(RuntimeException stop) {
      long end = System.nanoTime() + patience.draining().toNanos();
      try {
        while (flights.count() > 0 && System.nanoTime() - end < 0) {
          Optional<InFlightCalls.Landing> landing = flights.await(TICK_NANOS);
          if (landing.isPresent()
              && landing.get().outcome() instanceof CallOutcome.Answered answer
              && !landing.get().flight().job().over) {
            keep(answer, landing.get());
          }
        }
      } catch (RunStoppedException also) {
        stop.addSuppressed(also);
      }
    }
  }
}
