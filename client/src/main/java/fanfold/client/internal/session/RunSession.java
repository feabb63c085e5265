package fanfold.client.internal.session;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.dispatch.Journal;
import fanfold.client.internal.dispatch.RetryPolicy;
import fanfold.client.internal.dispatch.RoundProgress;
import fanfold.client.internal.dispatch.RoundRequest;
import fanfold.client.internal.dispatch.Slice;
import fanfold.client.internal.dispatch.SpeedEstimate;
import fanfold.client.internal.rounds.Batches;
import fanfold.client.internal.store.RunStore;
import fanfold.client.internal.text.Format;
import fanfold.client.run.RunListener;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.core.Tally;
import fanfold.core.internal.Catalog;
import fanfold.core.text.Fingerprint;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The session behind every run. Commands also use it to reach the run's store.
 *
 * <p>The session's lock is never held while a listener runs, or during a wait for the dispatcher.
 */
public final class RunSession extends Session {
  /** What to say if so many trials turn out to take long. */
  private record Advice(double trials, UnaryOperator<String> givenTheTime) {}

  private static final double SECONDS_THAT_ARE_LONG = 30;

  private static final String STARTS_OVER =
      ", so it starts over with the same settings. The journal is kept, and what the run has spent"
          + " still counts toward its cap.";

  private final AtomicReference<@Nullable Advice> advice = new AtomicReference<>();
  private final Workloads workloads;
  private final Catalog catalog;
  private final Venue venue;
  private final OptionalInt batches;
  private final RunStore store;
  private final RunListener listener;
  private final RetryPolicy retries;
  private final DoubleAdder trialsAskedFor = new DoubleAdder();
  private final DoubleAdder trialsFromJournal = new DoubleAdder();
  private volatile Forecast forecast = new Forecast(0, 0);
  private volatile SpeedEstimate firstSpeed = new SpeedEstimate();
  private volatile @Nullable Journal journal;
  private volatile @Nullable Connection connection;
  private volatile String fingerprint = "";
  private boolean closed;

  /** A session with the usual retry policy. */
  public RunSession(
      Catalog catalog, Venue venue, OptionalInt batches, RunStore store, RunListener listener) {
    this(catalog, venue, batches, store, listener, RetryPolicy.DEFAULT);
  }

  /** Without a number of batches to cut each round into, they are sized by measured speed. */
  public RunSession(
      Catalog catalog,
      Venue venue,
      OptionalInt batches,
      RunStore store,
      RunListener listener,
      RetryPolicy retries) {
    this.catalog = catalog;
    this.venue = venue;
    this.batches = batches;
    this.store = store;
    this.listener = listener;
    this.retries = retries;
    workloads = new Workloads(catalog, venue);
    if (venue instanceof Venue.Lambda) {
      LambdaConnection.preload(catalog);
    }
  }

  @Override
  public synchronized void expect(Forecast larger) {
    if (larger.trials() > forecast.trials()) {
      forecast = larger;
    }
  }

  @Override
  public void adviseIfSlow(double trials, UnaryOperator<String> givenTheTime) {
    advice.set(new Advice(trials, givenTheTime));
  }

  @Override
  public List<Tally> play(Round round) {
    return playAll(List.of(round)).getFirst();
  }

  @Override
  public List<List<Tally>> playAll(List<Round> rounds) {
    return playAll(rounds, List.of());
  }

  @Override
  public List<Tally> playOn(Round round, List<Tally> beginning) {
    return playAll(List.of(round), beginning).getFirst();
  }

  /** Plays the rounds. {@code beginning} holds the first round's tallies so far, or is empty. */
  private List<List<Tally>> playAll(List<Round> rounds, List<Tally> beginning) {
    Connection known = connection;
    if (known != null && known.dispatcher().isOwnThread()) {
      throw new IllegalStateException(
          "a listener's progress method cannot play in its own session, which waits for it to"
              + " return. Play on another thread, and do not wait for that one here");
    }
    List<Integer> blockSizes =
        rounds.stream().map(round -> catalog.blockSize(Batches.of(round))).toList();
    Journal opened = begin();
    // Without a forecast, or beyond its end, the run is taken to end with these rounds.
    trialsAskedFor.add(rounds.stream().mapToDouble(Round::size).sum());
    expect(new Forecast(trialsAskedFor.sum(), 1));
    List<RoundProgress> progress = rounds.stream().map(opened::progressOf).toList();
    if (!beginning.isEmpty()) {
      Slice start = new Slice(0, beginning.size(), 0, beginning.getFirst().trials());
      if (progress.getFirst().add(start, beginning)) {
        opened.finish(rounds.getFirst(), start, beginning);
      }
    }
    progress.forEach(each -> trialsFromJournal.add(each.done()));
    if (opened.hasJustStartedOver()) {
      listener.note("A data file is read otherwise than when this run began" + STARTS_OVER);
    }

    List<RoundRequest> unfinished =
        IntStream.range(0, rounds.size())
            .filter(i -> !progress.get(i).isComplete())
            .mapToObj(i -> requestFor(rounds.get(i), blockSizes.get(i), progress.get(i), opened))
            .toList();
    if (!unfinished.isEmpty()) {
      finish(unfinished, opened);
    }
    List<List<Tally>> tallies = progress.stream().map(RoundProgress::totals).toList();
    addToFingerprint(tallies);
    return tallies;
  }

  @Override
  public String fingerprint() {
    return fingerprint;
  }

  @Override
  public synchronized void continueFrom(String earlierFingerprint) {
    if (!fingerprint.isEmpty()) {
      throw new IllegalStateException("the session has played rounds of its own");
    }
    fingerprint = earlierFingerprint;
  }

  @Override
  public CallTotals calls() {
    Connection open = connection;
    return open != null ? open.dispatcher().totals() : CallTotals.none(spentBeforeUsd());
  }

  @Override
  public double spentBeforeUsd() {
    Journal opened = journal;
    return opened == null ? 0 : opened.spentUsd();
  }

  @Override
  public boolean hasStarted() {
    return journal != null;
  }

  @Override
  public Venue venue() {
    return venue;
  }

  @Override
  public synchronized void close() {
    closed = true;
    if (connection != null) {
      connection.close();
    }
    try {
      store.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Where the run's files are kept. */
  public RunStore store() {
    return store;
  }

  @Override
  public void start() {
    begin();
  }

  private void finish(List<RoundRequest> unfinished, Journal opened) {
    Connection open = connect(unfinished.getFirst(), opened);
    try {
      open.prepare(unfinished.getFirst());
      open.finish(unfinished);
    } catch (RuntimeException failure) {
      // A run that its cap refuses needs the advice too.
      adviseOnce(open);
      forgetTheRest();
      throw failure;
    }
  }

  /**
   * Drops the trials that a failed run did not play, so that they are not priced with later rounds.
   */
  private synchronized void forgetTheRest() {
    double done = trialsFromJournal.sum() + calls().trials();
    trialsAskedFor.reset();
    trialsAskedFor.add(done);
    forecast = new Forecast(done, 1);
  }

  private Journal begin() {
    Journal opened;
    synchronized (this) {
      if (closed) {
        throw new IllegalStateException("the session is closed");
      } else if (journal != null) {
        return journal;
      }
      opened = store.begin(catalog);
      journal = opened;
    }
    store.folder().ifPresent(folder -> listener.keptIn(folder.path()));
    if (store.startsOver()) {
      listener.note("The search has changed since this run began" + STARTS_OVER);
    }
    return opened;
  }

  private synchronized Connection connect(RoundRequest first, Journal opened) {
    if (closed) {
      throw new RunStoppedException("the session was closed");
    } else if (connection == null) {
      Connection.Setup setup =
          new Connection.Setup(
              catalog,
              opened,
              retries,
              batches,
              listener,
              () -> forecast,
              this::shareLeft,
              this::report);
      firstSpeed = first.speed();
      connection = Connection.open(venue, setup, first);
    }
    return connection;
  }

  private RoundRequest requestFor(
      Round round, int blockSize, RoundProgress progress, Journal opened) {
    int grain = catalog.cutsBetweenTrials(SpeedTest.sampleOf(round)) ? 1 : blockSize;
    return new RoundRequest(
        round,
        blockSize,
        grain,
        progress,
        batches,
        workloads.of(round, grain > 1),
        opened,
        RoundRequest.Purpose.PLAY);
  }

  private void adviseOnce(Connection open) {
    Advice due = advice.get();
    if (due != null) {
      double seconds =
          due.trials() * firstSpeed.secondsPerTrial().orElse(0) / open.backend().window();
      if (seconds > SECONDS_THAT_ARE_LONG && advice.compareAndSet(due, null)) {
        listener.note(due.givenTheTime().apply(Format.seconds(seconds)));
      }
    }
  }

  private double shareLeft() {
    return Math.max(
        0, 1 - (trialsFromJournal.sum() + calls().trials()) / Math.max(1, forecast.trials()));
  }

  private void report(CallTotals totals) {
    Optional.ofNullable(connection).ifPresent(this::adviseOnce);
    Forecast now = forecast;
    double left = Math.max(0, now.trials() - trialsFromJournal.sum() - totals.trials());
    double each = firstSpeed.secondsPerTrial().orElse(0);
    double all = now.workOf(now.trials(), left, each);
    listener.progress(all - now.workOf(left, left, each), all, totals);
  }

  private void addToFingerprint(List<List<Tally>> rounds) {
    List<String> hashes = rounds.stream().map(Tally::fingerprint).toList();
    synchronized (this) {
      hashes.forEach(hash -> fingerprint = Fingerprint.of(fingerprint + hash));
    }
  }
}
