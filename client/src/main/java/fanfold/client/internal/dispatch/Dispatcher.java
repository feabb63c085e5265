package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.Tally;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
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
 * <p>The lock only keeps {@link #close} apart from sending a call and taking in a reply. It is
 * never held during a wait or while the listener runs.
 *
 * <p>The clock decides how a round is cut and when a call is repeated, but never the tallies.
 */
public final class Dispatcher implements AutoCloseable {
  private static final long TICK_MILLIS = 20;

  private final BlockingQueue<Runnable> events = new LinkedBlockingQueue<>();
  private final Deque<ActiveRound> active = new ArrayDeque<>();
  private final Capacity capacity = new PresentCapacity();
  private final Backend backend;
  private final CallPlanner planner;
  private final RetryPolicy retries;
  private final Consumer<CallTotals> listener;
  private final InFlightCalls calls;
  private final AdmissionControl admission;
  private final Thread thread;
  private volatile CallTotals totals;
  private volatile CompletableFuture<?> wakeUpsBack = CompletableFuture.completedFuture(null);
  private volatile boolean closed;
  private boolean running = true;
  private double trialsDone;

  /** The listener gets the totals many times a second. It may throw to stop all active rounds. */
  public Dispatcher(
      Backend backend,
      CallPlanner planner,
      CostCap cap,
      Journal journal,
      RetryPolicy retries,
      Consumer<CallTotals> listener) {
    this.backend = backend;
    this.planner = planner;
    this.retries = retries;
    this.listener = listener;
    calls = new InFlightCalls(backend, cap, journal);
    admission = new AdmissionControl(backend.window(), backend.callsPerSecond(), retries);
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
    return finish(requests, Optional.empty());
  }

  /**
   * The same, with wake-up calls that follow the first call. They are not waited for.
   *
   * @see #awaitWakeUps
   */
  public List<List<Tally>> finish(List<RoundRequest> requests, Optional<RoundRequest> wakeUps) {
    List<ActiveRound> group = new ArrayList<>();
    requests.forEach(request -> group.add(new ActiveRound(request, group, retries)));
    Optional<ActiveRound> waking =
        wakeUps.map(request -> new ActiveRound(request, List.of(), retries));
    submit(
        () -> {
          active.addAll(group);
          waking.ifPresent(active::add);
        });
    waking.ifPresent(round -> wakeUpsBack = round.result().handle((_, _) -> null));
    try {
      CompletableFuture.allOf(
              group.stream().map(ActiveRound::result).toArray(CompletableFuture[]::new))
          .get();
      return group.stream().map(round -> round.result().join()).toList();
    } catch (ExecutionException e) {
      throw Causes.of(e);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      RunStoppedException interrupted = new RunStoppedException.Interrupted();
      events.add(() -> stop(group, interrupted));
      throw interrupted;
    }
  }

  /** Waits for the wake-up calls, so that none stays booked at its worst case. */
  public void awaitWakeUps() {
    wakeUpsBack.join();
  }

  public CallTotals totals() {
    return totals;
  }

  /** Whether this is the thread that calls the listener, which must never wait for a round. */
  public boolean isOwnThread() {
    return Thread.currentThread().equals(thread);
  }

  /**
   * Fails the rounds that are still active. Nothing is sent or written to the journal after this.
   * It does not wait for the listener.
   */
  @Override
  public synchronized void close() {
    closed = true;
    events.add(() -> running = false);
  }

  private synchronized void submit(Runnable event) {
    if (closed) {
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
        sent = !closed && step();
      } catch (InterruptedException | RuntimeException | Error e) {
        stop(active, e instanceof RuntimeException known ? known : RunStoppedException.by(e));
      }
      totals = calls.totals(trialsDone, waitingFor());
      active.removeIf(ActiveRound::tryToEnd);
    }
    stop(active, new RunStoppedException("the session was closed"));
    active.forEach(ActiveRound::end);
  }

  /** Sends at most one call, and says whether it did. */
  private boolean step() {
    if (active.stream().noneMatch(ActiveRound::isRunning)) {
      return false;
    }
    // The listener may stop the run, and should do so before another call is paid for.
    listener.accept(totals);
    return admission.allowsMoreThan(calls.count()) && sendNext();
  }

  private synchronized boolean sendNext() {
    if (closed) {
      return false;
    }
    for (int asked = 0; asked < active.size(); asked++) {
      ActiveRound round = active.removeFirst();
      active.addLast(round);
      // Until the function has answered once, only measuring and wake-up calls go out together.
      boolean awaitsFirstAnswer = isPaid() && !admission.everAnswered() && calls.count() > 0;
      Optional<PendingBatch> next =
          awaitsFirstAnswer && !round.goesFirst() ? Optional.empty() : nextOf(round);
      if (next.isPresent() && calls.canAfford(next.get())) {
        calls.send(round, next.get(), ended -> events.add(() -> handle(ended)));
        admission.sent();
        return true;
      }
    }
    return false;
  }

  private Optional<PendingBatch> nextOf(ActiveRound round) {
    try {
      return round.next(capacity, isPaid());
    } catch (RunStoppedException cannotFinish) {
      stop(round.group(), cannotFinish);
      return Optional.empty();
    }
  }

  private synchronized void handle(InFlightCalls.Ended ended) {
    if (closed) {
      return;
    }
    InFlightCalls.Call call = ended.call();
    ActiveRound round = call.round();
    if (ended.outcome() instanceof CallOutcome.Answered && !admission.everAnswered()) {
      planner.started(calls.count());
    }
    // Once a call is back, a further wake-up would reuse its environment and start no new one.
    active.stream()
        .filter(each -> each.isWakeUp() && each.isRunning())
        .forEach(waking -> waking.stop(new CancellationException(), retries.draining()));
    try {
      calls.settle(ended);
      double added = 0;
      if (ended.outcome() instanceof CallOutcome.Answered answer) {
        planner.answered(answer, Duration.ofNanos(ended.nanos()), call.inFlightWithIt());
        added = round.keep(call.pending(), answer, ended.nanos());
      }
      trialsDone += round.isEmptyCalls() ? 0 : added;
      if (added == 0 && ended.outcome().cost().usd() > 0) {
        calls.wasted(ended.outcome().cost());
      }
      round.retryIfNeeded(call.pending(), ended.outcome(), capacity.timeout());
    } catch (RuntimeException failure) {
      stop(round.group(), failure);
    }
    admission.ended(call.serial(), ended.outcome(), calls.count());
  }

  private String waitingFor() {
    return Optional.ofNullable(active.peekFirst())
        .flatMap(ActiveRound::waitingFor)
        .orElseGet(admission::waitingFor);
  }

  private boolean isPaid() {
    return backend.tariff().isPresent();
  }

  private void stop(Collection<ActiveRound> rounds, RuntimeException cause) {
    Duration grace = isPaid() ? retries.draining() : Duration.ZERO;
    rounds.forEach(round -> round.stop(cause, grace));
  }

  private final class PresentCapacity implements Capacity {
    @Override
    public CallPlanner planner() {
      return planner;
    }

    @Override
    public int window() {
      long affordable = calls.affordable(TimeLimits.ofSeconds(0, planner.abortAfterSeconds(0)));
      return Math.clamp(affordable, 1, admission.window());
    }

    @Override
    public int callsInFlight() {
      return calls.count();
    }

    @Override
    public double workAtStart() {
      return active.stream().mapToDouble(ActiveRound::workAtStart).sum();
    }

    @Override
    public double workLeft() {
      return active.stream().mapToDouble(ActiveRound::workLeft).sum();
    }

    @Override
    public double timeout() {
      return backend.tariff().map(Tariff::timeoutSeconds).orElse(Double.POSITIVE_INFINITY);
    }

    @Override
    public double affordableSeconds(int count) {
      return calls.affordableSeconds(count);
    }
  }
}
