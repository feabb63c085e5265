package fanfold.client.run;

import static java.util.Objects.requireNonNull;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.backend.AwsAccount;
import fanfold.client.internal.backend.LambdaBackend;
import fanfold.client.internal.backend.LocalBackend;
import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.CostCap;
import fanfold.client.internal.dispatch.Dispatcher;
import fanfold.client.internal.dispatch.Journal;
import fanfold.client.internal.dispatch.RetryPolicy;
import fanfold.client.internal.dispatch.RoundProgress;
import fanfold.client.internal.dispatch.SpeedEstimate;
import fanfold.client.report.Format;
import fanfold.core.BadInput;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.Ping;
import fanfold.core.internal.Sha256;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays a run's rounds at a venue. What the journal holds is not played again, and the backend is
 * not touched until something is missing.
 */
public final class Session implements Rounds, AutoCloseable {
  private final Catalog catalog;
  private final Venue venue;
  private final OptionalInt batches;
  private final Journal journal;
  private final RunListener watcher;
  private final RetryPolicy patience;
  private @Nullable Forecast forecast;
  private @Nullable Backend backend;
  private @Nullable Dispatcher dispatcher;
  private Consumer<Forecast> quote = _ -> {};
  private double trialsFromJournal;
  private String fingerprint = "";

  /** Keeps no journal, and says nothing. */
  public Session(Catalog catalog, Venue venue) {
    this(catalog, venue, OptionalInt.empty(), Journal.NONE, RunListener.NONE, RetryPolicy.DEFAULT);
  }

  /** Without a number of batches to cut each round into, they are sized by measured speed. */
  public Session(
      Catalog catalog,
      Venue venue,
      OptionalInt batches,
      Journal journal,
      RunListener watcher,
      RetryPolicy patience) {
    this.catalog = catalog;
    this.venue = venue;
    this.batches = batches;
    this.journal = journal;
    this.watcher = watcher;
    this.patience = patience;
  }

  /**
   * Says how much the whole run is, as far as is known; a later word replaces an earlier. Otherwise
   * the first round is taken for the whole run.
   */
  public void expect(Forecast work) {
    forecast = work;
    quote.accept(work);
  }

  @Override
  public List<Tally> play(Batch round) {
    int blockSize = catalog.blockSize(round);
    if (forecast == null) {
      forecast = Forecast.of(round);
    }
    RoundProgress progress = journal.begin(round);
    trialsFromJournal += progress.done();
    if (!progress.isComplete()) {
      Dispatcher ready = dispatcher != null ? dispatcher : connect(round, forecast);
      ready.finish(round, blockSize, progress, batches);
    }
    fingerprint = Sha256.fingerprint(fingerprint + Tally.fingerprint(progress.totals()));
    return progress.totals();
  }

  /** A hash of what every round so far came to, without timings or costs. */
  public String fingerprint() {
    return fingerprint;
  }

  /** Whether the run had spent anything before this session. */
  public boolean followsSpending() {
    return journal.spentUsd() > 0;
  }

  /** The calls of this session, and the spending of the whole run. */
  public CallTotals traffic() {
    return dispatcher != null
        ? dispatcher.traffic()
        : new CallTotals(0, 0, 0, 0, 0, 0, 0, 0, journal.spentUsd(), journal.spentUsd(), "");
  }

  @Override
  public void close() {
    if (backend != null) {
      backend.close();
    }
  }

  private Dispatcher connect(Batch round, Forecast work) {
    return switch (venue) {
      case Venue.Local local ->
          open(new LocalBackend(catalog, local.threads()), 0, new SpeedEstimate());
      case Venue.Lambda lambda -> connectToLambda(lambda, round, work);
    };
  }

  private Dispatcher connectToLambda(Venue.Lambda lambda, Batch round, Forecast work) {
    SpeedEstimate pace = work.measure(round, catalog);
    AwsAccount account = new AwsAccount(lambda.cloud());
    LambdaBackend function = new LambdaBackend(account, catalog.build());
    Dispatcher opened = open(function, lambda.maxCostUsd(), pace);
    watcher.note(
        "Calling %s, up to %s at once, with a cost cap of %s."
            .formatted(
                account.whereabouts(),
                Format.count(function.terms().window(), "call"),
                CostCap.dollars(lambda.maxCostUsd())));
    quote =
        all -> {
          double shareLeft =
              Math.max(0, 1 - (trialsFromJournal + traffic().trials()) / all.trials());
          watcher.note(all.describe(shareLeft, pace, batches, function, lambda.cloud().prices()));
        };
    quote.accept(work);
    opened.probe(Ping.batch(1, Duration.ZERO));
    Duration timeout = function.deployment().timeout();
    if (work.eachTrial().filter(each -> each.compareTo(timeout) >= 0).isPresent()) {
      throw new BadInput(
          "each call would outlast the function's timeout of " + timeout.toSeconds() + " s");
    }
    if (function.lastHost().filter(host -> !host.fullJit()).isPresent()) {
      watcher.note(
          "The function's JIT stops at C1, which makes it about four times as slow and dear."
              + " Redeploy with `fanfold deploy`.");
    }
    return opened;
  }

  private Dispatcher open(Backend opened, double capUsd, SpeedEstimate pace) {
    backend = opened;
    dispatcher =
        new Dispatcher(
            opened,
            new CostCap(capUsd, journal.spentUsd()),
            journal,
            pace,
            patience,
            traffic ->
                watcher.progress(
                    trialsFromJournal + traffic.trials(),
                    requireNonNull(forecast).trials(),
                    traffic));
    return dispatcher;
  }
}
