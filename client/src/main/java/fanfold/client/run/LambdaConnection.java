package fanfold.client.run;

import static java.util.Objects.requireNonNull;

import fanfold.client.backend.Prices;
import fanfold.client.dispatch.Forecast;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.backend.AwsAccount;
import fanfold.client.internal.backend.LambdaBackend;
import fanfold.client.internal.dispatch.Dispatcher;
import fanfold.client.internal.dispatch.LambdaPlanner;
import fanfold.client.internal.dispatch.RoundRequest;
import fanfold.client.internal.dispatch.SpeedEstimate;
import fanfold.client.internal.dispatch.Tariff;
import fanfold.client.internal.text.Format;
import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.TimeLimits;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The connection to a Lambda function. It is a class apart so that local runs load no AWS code. */
final class LambdaConnection implements Connection {
  // A forecast can be twice too high, so only one well beyond that stops a run.
  private static final double FAR_ABOVE = 3;
  private static final double ROOM_IN_A_NEW_CAP = 1.5;
  // A later quote is shown if it is more than this share of what has been spent.
  private static final double WORTH_A_NOTE = 0.1;

  private final Venue.Lambda venue;
  private final Setup setup;
  private final LambdaBackend function;
  private final LambdaPlanner planner;
  private final Dispatcher dispatcher;
  private final Optional<SpeedTest> speedTest;
  private final String greeting;
  private final AtomicReference<@Nullable CompletableFuture<Void>> probe = new AtomicReference<>();
  private volatile SpeedEstimate speed;
  private @Nullable Forecast quoted;
  private boolean greeted;
  private volatile boolean verified;

  LambdaConnection(Venue.Lambda venue, Setup setup, Round first, SpeedEstimate speed) {
    this.venue = venue;
    this.setup = setup;
    this.speed = speed;
    Forecast forecast = setup.forecast().get();
    forecast.eachTrial().ifPresent(each -> speed.assume(1e9 / Math.max(1, each.toNanos())));
    speedTest =
        speed.secondsPerTrial().isPresent()
            ? Optional.empty()
            : Optional.of(new SpeedTest(setup.catalog(), first, forecast));
    AwsAccount account = new AwsAccount(venue.cloud());
    try {
      function = new LambdaBackend(account, setup.catalog().build());
      speedTest.ifPresent(test -> speed.assume(test.trialsPerSecond()));
    } catch (RuntimeException e) {
      account.close();
      throw e;
    }
    planner = new LambdaPlanner(this::tariff);
    dispatcher = setup.dispatcherFor(function, planner, venue.maxCostUsd());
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
              catalog.build();
            },
            Thread.ofPlatform().name("fanfold-preload").daemon()::start);
  }

  @Override
  public void prepare(SpeedEstimate speedOfNext) {
    List<String> notes = new ArrayList<>();
    try {
      price(speedOfNext, notes);
    } finally {
      notes.forEach(setup.listener()::note);
    }
    if (verifyOnce() && function.lastHost().filter(host -> !host.fullJit()).isPresent()) {
      setup
          .listener()
          .note(
              "The function's JIT stops at C1, which makes it about four times as slow and as costly."
                  + " Redeploy with `fanfold deploy`.");
    }
  }

  @Override
  public void finish(List<RoundRequest> requests) {
    try {
      planner.expect(workLeft());
      dispatcher.finish(requests);
    } catch (RunStoppedException.AtCostCap stop) {
      throw new RunStoppedException.AtCostCap(
          requireNonNull(stop.getMessage()), capThatWouldDo(quote()));
    }
  }

  @Override
  public Dispatcher dispatcher() {
    return dispatcher;
  }

  @Override
  public void close() {
    dispatcher.close();
    function.close();
  }

  /** Prices a new forecast. The notes are for the caller to pass on, outside the lock. */
  private synchronized void price(SpeedEstimate speedOfNext, List<String> notes) {
    if (!greeted) {
      greeted = true;
      notes.add(greeting);
    }
    Forecast forecast = setup.forecast().get();
    if (forecast.equals(quoted)) {
      return;
    }
    // A new forecast begins a new stage of the run, whose trials may be far slower.
    if (speedOfNext.secondsPerTrial().isPresent()) {
      speed = speedOfNext;
    }
    if (!verified && quote().usd() > leftUsd()) {
      speedTest.ifPresent(test -> speed.assume(test.trialsPerSecondOnceWarm()));
    }
    LambdaPlanner.Quote quote = quote();
    if (quoted == null || quote.usd() > WORTH_A_NOTE * dispatcher.totals().committedUsd()) {
      notes.add(describe(quote));
    }
    refuseIfFarAboveTheCap(quote);
    if (quote.usd() > leftUsd()) {
      notes.add(
          "That is more than the cap leaves, so the run may stop early. Its work is then kept.");
    }
    quoted = forecast;
  }

  /**
   * One thread probes the function while the others await its answer. If it fails, the next tries.
   *
   * @return whether this thread's probe was the one that passed
   */
  private boolean verifyOnce() {
    while (!verified) {
      CompletableFuture<Void> mine = new CompletableFuture<>();
      CompletableFuture<Void> another = probe.compareAndExchange(null, mine);
      if (another != null) {
        another.join();
        continue;
      }
      try {
        if (!verified) {
          verify(setup.forecast().get());
          verified = true;
          return true;
        }
      } finally {
        probe.set(null);
        mine.complete(null);
      }
    }
    return false;
  }

  private void verify(Forecast forecast) {
    finish(List.of(RoundRequest.forProbe()));
    Duration timeout = function.settings().timeout();
    if (forecast
        .eachTrial()
        .filter(each -> each.plusSeconds(1).compareTo(timeout) > 0)
        .isPresent()) {
      throw new BadInput(
          "each call must end a second before the function's timeout of "
              + timeout.toSeconds()
              + " s");
    }
  }

  private void refuseIfFarAboveTheCap(LambdaPlanner.Quote quote) {
    double leftUsd = leftUsd();
    if (quote.usd() > FAR_ABOVE * leftUsd) {
      throw new RunStoppedException.AtCostCap(
          "stopped before paying: the work should cost about %s, and the cost cap of %s leaves %s"
              .formatted(
                  Format.dollars(quote.usd()),
                  Format.dollars(venue.maxCostUsd()),
                  Format.dollars(leftUsd)),
          capThatWouldDo(quote));
    }
  }

  /** It has room for a forecast that is too low, and for the reservations of a few calls. */
  private double capThatWouldDo(LambdaPlanner.Quote quote) {
    double usd =
        dispatcher.totals().committedUsd()
            + ROOM_IN_A_NEW_CAP * quote.usd()
            + 5 * tariff().worstCaseUsd(TimeLimits.NONE);
    return BigDecimal.valueOf(usd)
        .round(new MathContext(2, RoundingMode.UP))
        .setScale(2, RoundingMode.UP)
        .doubleValue();
  }

  /** What the rest of the run should take and cost. */
  private LambdaPlanner.Quote quote() {
    double roundsLeft = setup.forecast().get().rounds() * setup.shareLeft().getAsDouble();
    OptionalDouble calls =
        setup.batches().stream()
            .mapToDouble(
                batches ->
                    Math.min(
                        batches * Math.min(1, roundsLeft), trialsLeft() / Math.max(1, roundsLeft)))
            .findFirst();
    planner.expect(workLeft());
    return planner.quote(workLeft(), Math.max(1, roundsLeft), calls, function.window());
  }

  private String describe(LambdaPlanner.Quote quote) {
    String onLambda =
        "Expect about %s, %s and %s at %s."
            .formatted(
                Format.count(quote.calls(), "call"),
                Format.seconds(quote.seconds()),
                Format.dollars(quote.usd()),
                venue.cloud().prices().equals(Prices.LIST) ? "list price" : "your rates");
    int cores = new Venue.Local().threads();
    return setup.forecast().get().eachTrial().isPresent()
        ? onLambda
        : onLambda
            + " This machine's %s would take about %s, for free."
                .formatted(
                    Format.count(cores, "core"), Format.seconds(Math.max(0.1, workLeft() / cores)));
  }

  private double leftUsd() {
    return Math.max(0, venue.maxCostUsd() - dispatcher.totals().committedUsd());
  }

  private double trialsLeft() {
    return setup.forecast().get().trials() * setup.shareLeft().getAsDouble();
  }

  private double workLeft() {
    return setup.forecast().get().secondsFor(trialsLeft(), speed.secondsPerTrial().orElse(0));
  }

  private Tariff tariff() {
    return function.tariff().orElseThrow();
  }
}
