package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.Tally;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * Plays rounds on a backend. Any number of threads may ask for rounds at once: all of them share
 * one window and one cost cap, and take turns to send.
 *
 * <p>All state belongs to the dispatcher's own thread. Callers and the backend only put events in
 * its queue. Each call refers to the round that sent it, so its reply can reach no other round.
 *
 * <p>The clock decides how a round is cut and when a call is repeated, but never the tallies.
 */
public final class Dispatcher implements AutoCloseable {
  private static final long TICK_MILLIS = 20;

  private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
  private final Deque<ActiveRound> active = new ArrayDeque<>();
  private final Backend backend;
  private final RetryPolicy retries;
  private final Consumer<CallTotals> listener;
  private final InFlightCalls calls;
  private final AdmissionControl admission;
  private final Thread thread;
  private volatile CallTotals totals;
  private boolean accepting = true;
  private boolean running = true;
  private double trialsDone;

  /** The listener gets the totals many times a second. It may throw to stop all active rounds. */
  public Dispatcher(
      Backend backend,
      CostCap cap,
      Journal journal,
      RetryPolicy retries,
      Consumer<CallTotals> listener) {
    this.backend = backend;
    this.retries = retries;
    this.listener = listener;
    calls = new InFlightCalls(backend, cap, journal);
    admission = new AdmissionControl(backend.terms().window(), retries);
    totals = CallTotals.none(cap.spentUsd());
    thread = Thread.ofPlatform().name("fanfold-dispatcher").daemon().start(this::loop);
  }

  /**
   * Plays what is missing from each round, and returns their tallies. If one of them fails, the
   * others stop too.
   *
   * @throws RunStoppedException if a round cannot be finished. Calls that are paid for first get a
   *     moment to return.
   */
  public List<List<Tally>> finish(List<RoundRequest> requests) {
    List<ActiveRound> group = new ArrayList<>();
    requests.forEach(request -> group.add(new ActiveRound(request, group, retries)));
    submit(() -> active.addAll(group));
    try {
      CompletableFuture.allOf(
              group.stream().map(ActiveRound::result).toArray(CompletableFuture[]::new))
          .get();
      return group.stream().map(round -> round.result().join()).toList();
    } catch (ExecutionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : RunStoppedException.by(e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      RunStoppedException interrupted = new RunStoppedException.Interrupted();
      events.add(() -> stop(group, interrupted));
      throw interrupted;
    }
  }

  public CallTotals totals() {
    return totals;
  }

  /** Fails the rounds that are still active. Nothing is written to the journal after this. */
  @Override
  public void close() {
    synchronized (this) {
      accepting = false;
      events.add(() -> running = false);
    }
    try {
      thread.join();
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void submit(Runnable event) {
    if (!accepting) {
      throw new RunStoppedException("the session is closed");
    }
    events.add(event);
  }

  private void loop() {
    boolean sent = false;
    while (running) {
      try {
        Runnable event =
            active.isEmpty()
                ? events.take()
                : events.poll(sent ? 0 : TICK_MILLIS, TimeUnit.MILLISECONDS);
        if (event != null) {
          event.run();
        }
        sent = running && step();
      } catch (InterruptedException | RuntimeException | Error e) {
        stop(active, e instanceof RuntimeException known ? known : RunStoppedException.by(e));
      }
      totals = calls.totals(trialsDone, admission.waitingFor());
      active.removeIf(ActiveRound::tryToEnd);
    }
    stop(active, new RunStoppedException("the session was closed"));
    active.forEach(ActiveRound::end);
  }

  /** Sends at most one call, and says whether it did. */
  private boolean step() {
    if (active.stream().noneMatch(ActiveRound::needsCalls)) {
      return false;
    }
    // The listener may stop the run, and should do so before another call is paid for.
    listener.accept(totals);
    if (!calls.canAffordAnother()) {
      // Calls in flight mostly cost less than was reserved for them, so wait for those first.
      if (calls.count() == 0) {
        throw calls.capReached();
      }
      return false;
    }
    return admission.allowsMoreThan(calls.count()) && sendNext();
  }

  private boolean sendNext() {
    for (int asked = 0; asked < active.size(); asked++) {
      ActiveRound round = active.removeFirst();
      active.addLast(round);
      Optional<PendingBatch> next = round.next(backend.terms());
      if (next.isPresent()) {
        calls.send(round, next.get(), ended -> events.add(() -> handle(ended)));
        return true;
      }
    }
    return false;
  }

  private void handle(InFlightCalls.Ended ended) {
    ActiveRound round = ended.call().round();
    PendingBatch pending = ended.call().pending();
    CallOutcome outcome = ended.outcome();
    calls.settle(ended);
    if (outcome instanceof CallOutcome.Answered answer) {
      admission.answered();
      trialsDone += round.keep(pending, answer, ended.nanos());
    }
    try {
      round.retryIfNeeded(pending, outcome);
    } catch (RuntimeException failure) {
      stop(round.group(), failure);
    }
    if (outcome instanceof CallOutcome.Refused refusal) {
      admission.refused(refusal, calls.count());
    }
  }

  private void stop(Collection<ActiveRound> rounds, RuntimeException cause) {
    Duration grace = backend.terms().worstCaseUsd() > 0 ? retries.draining() : Duration.ZERO;
    rounds.forEach(round -> round.stop(cause, grace));
  }
}
