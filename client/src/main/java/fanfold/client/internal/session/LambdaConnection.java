package fanfold.client.internal.session;

import static java.util.Objects.requireNonNull;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.backend.AwsAccount;
import fanfold.client.internal.backend.LambdaBackend;
import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.ColdStart;
import fanfold.client.internal.dispatch.Dispatcher;
import fanfold.client.internal.dispatch.LambdaPlanner;
import fanfold.client.internal.dispatch.RoundRequest;
import fanfold.client.internal.dispatch.SpeedEstimate;
import fanfold.client.internal.text.Format;
import fanfold.client.run.Venue;
import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The connection to a Lambda function. It prices each stage of a run from a guess, times real work
 * on the function, and prices it again before the stage goes wide. It is a class apart so that
 * local runs load no AWS code.
 */
final class LambdaConnection implements Connection {
  // A guessed price can be twice too high, so it stops a run only at this many times what the cap
  // leaves.
  private static final double FAR_ABOVE = 3;
  // A later quote is shown if it is more than this share of what has been spent.
  private static final double WORTH_A_NOTE = 0.1;
  // How much longer Lambda's core is taken to need than this machine's, until it has been timed.
  private static final double SLOWER_CORE = 1.25;

  // Fewer environments than this are not woken for a program, whose trials may turn out to be
  // quick.
  private static final int WORTH_WAKING = 100;

  private final Setup setup;
  private final LambdaBackend function;
  private final LambdaPlanner planner;
  private final Dispatcher dispatcher;
  private final Pricing pricing;
  private final Uploader uploader;
  private final Optional<SpeedTest> speedTest;
  private final String greeting;
  private final AtomicBoolean hasCalled = new AtomicBoolean();
  private final AtomicBoolean warnedOfJit = new AtomicBoolean();
  private volatile long stageStartNanos = System.nanoTime();
  private volatile boolean stageIsConfirmed;
  private @Nullable Forecast quoted;

  LambdaConnection(Venue.Lambda venue, Setup setup, RoundRequest first) {
    this.setup = setup;
    SpeedEstimate speed = first.speed();
    Forecast forecast = setup.forecast().get();
    forecast.eachTrial().ifPresent(each -> speed.assume(each.toNanos() / 1e9));
    // Only Fanfold's own simulations are believed when they state their speed.
    boolean believed =
        speed.secondsPerTrial().isPresent()
            && setup.catalog().isBuiltIn(first.round().simulation());
    // A program may be built for Lambda alone.
    boolean isProgram = setup.catalog().program(first.round().simulation()).isPresent();
    speedTest =
        believed || isProgram || !speed.needsMeasuring()
            ? Optional.empty()
            : Optional.of(new SpeedTest(setup.catalog(), first.round(), forecast));
    AwsAccount account = new AwsAccount(venue.cloud());
    try {
      function = new LambdaBackend(account, setup.catalog().fanfoldBuild());
      guess(speed, speedTest.map(SpeedTest::secondsPerTrial).orElseGet(speed::secondsPerTrial));
    } catch (RuntimeException e) {
      account.close();
      throw e;
    }
    planner = new LambdaPlanner(function, function.coldStart());
    uploader = new Uploader(setup.catalog(), account, function, planner, setup.listener()::note);
    dispatcher = setup.dispatcherFor(function, planner, venue.maxCostUsd());
    pricing =
        new Pricing(venue, account.region(), setup, function, planner, dispatcher::totals, first);
    greeting =
        "Calling %s, up to %s at once, with a cost cap of %s."
            .formatted(
                account.whereabouts(),
                Format.count(function.window(), "call"),
                Format.dollars(venue.maxCostUsd()));
  }

  /** Does the slowest of the set-up on another thread, while the caller builds its first round. */
  static void preload(Catalog catalog) {
    var _ =
        CompletableFuture.runAsync(
            () -> {
              AwsAccount.loadTransport();
              catalog.fanfoldBuild();
            },
            Thread.ofPlatform().name("fanfold-preload").daemon()::start);
  }

  @Override
  public void prepare(RoundRequest next) {
    List<String> notes = new ArrayList<>();
    try {
      price(next, notes);
    } finally {
      notes.forEach(setup.listener()::note);
    }
    uploader.sendFor(List.of(next.round()));
    // If the user chose the number of calls, skip the timing calls, unless a call might time out.
    boolean chosenAndQuick = next.batches().isPresent() && next.hasQuickGrains();
    boolean measures = setup.forecast().get().eachTrial().isEmpty() && !chosenAndQuick;
    // Without the function's timeout, a long call could neither be planned nor reserved for.
    if (!function.knowsSettings() || (!measures && !function.isVerified())) {
      probe();
    }
    if (measures && !stageIsConfirmed) {
      stageIsConfirmed = measureAndPrice(next);
    }
    if (function.lastHost().filter(host -> !host.fullJit()).isPresent()
        && !warnedOfJit.getAndSet(true)) {
      setup
          .listener()
          .note(
              "The function's JIT stops at C1, which makes it about four times as slow and as costly."
                  + " Redeploy with `fanfold deploy`, and with SnapStart where the region has it.");
    }
  }

  @Override
  public void finish(List<RoundRequest> requests) {
    uploader.sendFor(requests.stream().map(RoundRequest::round).toList());
    play(requests, Optional.empty());
    if (pricing.workLeft() == 0) {
      dispatcher.awaitWakeUps();
    }
  }

  @Override
  public Backend backend() {
    return function;
  }

  @Override
  public Dispatcher dispatcher() {
    return dispatcher;
  }

  @Override
  public void close() {
    dispatcher.close();
    uploader.close();
    function.close();
  }

  private static void guess(SpeedEstimate speed, OptionalDouble secondsHere) {
    speed.guess(secondsHere.stream().map(seconds -> SLOWER_CORE * seconds).findAny());
  }

  /**
   * Prices a new forecast, which begins a stage whose trials may be far slower. The notes are for
   * the caller to pass on, outside the lock.
   */
  private synchronized void price(RoundRequest next, List<String> notes) {
    Forecast forecast = setup.forecast().get();
    if (forecast.equals(quoted)) {
      return;
    } else if (quoted == null) {
      notes.add(greeting);
    } else {
      stageStartNanos = System.nanoTime();
    }
    pricing.goBy(next);
    if (next.speed().secondsPerTrial().isPresent()) {
      priceByGuess(next, notes);
    } else if (quoted == null) {
      notes.add("A few trials are timed on Lambda before the run is priced.");
    }
    quoted = forecast;
    stageIsConfirmed = false;
  }

  private void priceByGuess(RoundRequest next, List<String> notes) {
    if (quoted == null && isFarAboveTheCap() && next.hasQuickGrains()) {
      speedTest.ifPresent(test -> guess(next.speed(), test.secondsPerTrialOnceWarm()));
    }
    LambdaPlanner.Quote quote = pricing.quote();
    if (quoted == null || quote.usd() > WORTH_A_NOTE * dispatcher.totals().committedUsd()) {
      int cores = new Venue.Local().threads();
      String here =
          " This machine's %s would take about %s, for free."
              .formatted(
                  Format.count(cores, "core"),
                  Format.seconds(Math.max(0.1, pricing.workLeft() / SLOWER_CORE / cores)));
      notes.add(
          pricing.describe(quote.calls(), secondsInStage() + quote.seconds(), quote.usd())
              + "."
              + (setup.forecast().get().eachTrial().isPresent() ? "" : here));
    }
    if (isFarAboveTheCap()) {
      throw pricing.refusal("before paying");
    } else if (quote.usd() > pricing.leftUsd()) {
      notes.add(
          "That is more than the cap leaves, so the run may stop early. Its work is then kept.");
    }
  }

  private double secondsInStage() {
    return (System.nanoTime() - stageStartNanos) / 1e9;
  }

  private boolean isFarAboveTheCap() {
    return pricing.quote().usd() > FAR_ABOVE * pricing.leftUsd();
  }

  private void probe() {
    play(List.of(RoundRequest.forProbe()), Optional.empty());
    Duration timeout = function.settings().timeout();
    Optional<Duration> eachTrial = setup.forecast().get().eachTrial();
    if (eachTrial.filter(each -> each.plusSeconds(1).compareTo(timeout) > 0).isPresent()) {
      throw new BadInput(
          "each call must end a second before the function's timeout of "
              + timeout.toSeconds()
              + " s");
    }
  }

  /**
   * Plays the start of the round on a few calls, and stops there if the cap cannot hold the rest.
   *
   * @return false if the round was too small to tell
   */
  private boolean measureAndPrice(RoundRequest next) {
    SpeedEstimate speed = next.speed();
    CallTotals before = dispatcher.totals();
    boolean wasGuess = speed.needsMeasuring();
    pricing.goBy(next);
    if (wasGuess) {
      measure(next);
    }
    // A brief call may have met a cold JIT, so bad news is checked.
    boolean badNews = speed.isFarSlowerThanGuessed() || pricing.quote().usd() > pricing.leftUsd();
    if (badNews && speed.measureThoroughly()) {
      play(List.of(next.toMeasure()), Optional.empty());
    }
    if (speed.needsMeasuring()) {
      return false;
    }
    LambdaPlanner.Quote rest = pricing.quote();
    if (wasGuess && pricing.workLeft() > 0 && rest.usd() > WORTH_A_NOTE * before.spentUsd()) {
      CallTotals now = dispatcher.totals();
      String quote =
          pricing.describe(
              now.sent() - before.sent() + rest.calls(),
              secondsInStage() + rest.seconds(),
              now.spentUsd() - before.spentUsd() + rest.usd());
      setup.listener().note("Timed on Lambda: " + describe(speed) + ". " + quote + " in all.");
    }
    if (rest.usd() > pricing.leftUsd()) {
      dispatcher.awaitWakeUps();
      throw pricing.refusal("after timing it on Lambda");
    }
    return true;
  }

  private void measure(RoundRequest next) {
    try {
      play(List.of(next.toMeasure()), wakeUpsFor(next));
    } catch (RunStoppedException.AtCostCap | RunStoppedException.Interrupted stop) {
      throw stop;
    } catch (RunStoppedException | BadInput failure) {
      // An error reply does not name the function's build. Probe for it, since the error may come
      // from a stale deployment.
      if (!function.isVerified() && dispatcher.totals().functionSeconds() > 0) {
        probe();
      }
      throw failure;
    }
  }

  /**
   * Empty calls that start the run's environments along with the first call, so that all cold
   * starts overlap. They are sent only if a cold start costs next to nothing, and the run should
   * fit its cap.
   *
   * <p>A program's speed cannot be guessed, so its wake-ups wait until its trials prove slow. A
   * model that was too slow to time locally gets none, since its trials may never end.
   */
  private Optional<RoundRequest> wakeUpsFor(RoundRequest first) {
    if (hasCalled.getAndSet(true)
        || !function.coldStart().equals(ColdStart.RESTORE)
        || uploader.isCostlyToFetch()) {
      return Optional.empty();
    } else if (first.speed().secondsPerTrial().isEmpty()) {
      Forecast forecast = setup.forecast().get();
      double startsLeft = forecast.trials() * setup.shareLeft().getAsDouble() / first.grain();
      int calls = (int) Math.min(function.window(), startsLeft / Math.max(1, forecast.rounds()));
      boolean isProgram = setup.catalog().program(first.round().simulation()).isPresent();
      return isProgram && calls >= WORTH_WAKING
          ? Optional.of(RoundRequest.toWake(calls, true))
          : Optional.empty();
    }
    LambdaPlanner.Quote quote = pricing.quote();
    return quote.environments() > 1 && quote.usd() < pricing.leftUsd()
        ? Optional.of(RoundRequest.toWake(quote.environments(), false))
        : Optional.empty();
  }

  private void play(List<RoundRequest> requests, Optional<RoundRequest> wakeUps) {
    try {
      planner.expect(pricing.workLeft());
      dispatcher.finish(requests, wakeUps);
    } catch (RuntimeException stop) {
      dispatcher.awaitWakeUps();
      throw stop instanceof RunStoppedException.AtCostCap
          ? pricing.atCostCap(requireNonNull(stop.getMessage()))
          : stop;
    }
  }

  private static String describe(SpeedEstimate speed) {
    double secondsPerTrial = speed.secondsPerTrial().orElseThrow();
    return secondsPerTrial < 0.1
        ? Format.roughly(1 / secondsPerTrial) + " trials a second on one core"
        : Format.seconds(secondsPerTrial) + " a trial";
  }
}
