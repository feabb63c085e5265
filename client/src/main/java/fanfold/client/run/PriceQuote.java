package fanfold.client.run;

import fanfold.client.backend.Prices;
import fanfold.client.dispatch.Forecast;
import fanfold.client.internal.backend.LambdaBackend;
import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.SpeedEstimate;
import fanfold.client.internal.text.Format;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Works out what a run should take and cost on Lambda. */
record PriceQuote(double trials, int rounds, Optional<Duration> eachTrial) {
  private static final Duration TRIAL_RUN = Duration.ofMillis(250);
  private static final Duration ALL_TRIAL_RUNS = Duration.ofMillis(1200);
  private static final double STILL_WARMING = 0.9;
  private static final int CANDIDATES_IN_TRIAL_RUN = 16;
  private static final double SECONDS_IN_TRANSIT = 0.1;

  PriceQuote(Forecast forecast) {
    this(forecast.trials(), forecast.rounds(), forecast.eachTrial());
  }

  /** Plays some of the round here, for free, and again while the JIT still makes it quicker. */
  SpeedEstimate measure(Batch round, Catalog catalog) {
    SpeedEstimate speed = new SpeedEstimate();
    if (eachTrial.isPresent()) {
      speed.record(1, eachTrial.get());
      return speed;
    }
    long end = System.nanoTime() + ALL_TRIAL_RUNS.toNanos();
    double quickest = 0;
    double before;
    do {
      before = quickest;
      quickest = Math.max(before, trialsPerSecond(round, catalog));
    } while (before < STILL_WARMING * quickest && System.nanoTime() - end < 0);
    speed.record(quickest, Duration.ofSeconds(1));
    return speed;
  }

  /**
   * What the part that is left should take and cost on Lambda, and take here unless it only sleeps.
   */
  String describe(
      double shareLeft,
      SpeedEstimate speed,
      OptionalInt batches,
      LambdaBackend backend,
      Prices prices) {
    Backend.Terms terms = backend.terms();
    double roundsLeft = Math.max(1, rounds * shareLeft);
    double work = trials * shareLeft * speed.secondsPerTrial().orElse(0);
    double roundWork = work / roundsLeft;
    double callWork =
        Math.clamp(
            roundWork / terms.window(),
            terms.shortestCall().toMillis() / 1e3,
            terms.longestCall().toMillis() / 1e3);
    long roundCalls =
        Math.max(
            1,
            Math.round(
                batches.isPresent()
                    ? batches.getAsInt() * shareLeft * rounds / roundsLeft
                    : roundWork / callWork));
    double eachCall = roundWork / roundCalls;
    double seconds =
        roundsLeft * Math.ceilDiv(roundCalls, terms.window()) * (eachCall + SECONDS_IN_TRANSIT);
    long calls = Math.round(roundCalls * roundsLeft);
    Duration billed = Duration.ofMillis((long) Math.ceil(eachCall * 1e3));
    String onLambda =
        "Expect about %s, %s and %s at %s."
            .formatted(
                Format.count(calls, "call"),
                Format.seconds(seconds),
                Format.dollars(calls * prices.usd(backend.deployment(), billed)),
                prices.equals(Prices.LIST) ? "list price" : "your rates");
    return eachTrial.isPresent() ? onLambda : onLambda + " " + here(work);
  }

  private static String here(double workSeconds) {
    int cores = new Venue.Local().threads();
    return "This machine's %s would take about %s, for free."
        .formatted(Format.count(cores, "core"), Format.seconds(Math.max(0.1, workSeconds / cores)));
  }

  // A search starts with a round so small that it would measure little but the set-up.
  private double trialsPerSecond(Batch round, Catalog catalog) {
    long each = Math.clamp((long) trials / round.candidates().size(), 1, Batch.MAX_TRIALS);
    Batch sample =
        round
            .withCandidates(
                round.candidates().stream().limit(CANDIDATES_IN_TRIAL_RUN).toList(), round.paired())
            .withRange(round.firstBlock(), each);
    long start = System.nanoTime();
    List<Tally> tallies =
        catalog.run(sample, () -> System.nanoTime() - start < TRIAL_RUN.toNanos());
    return tallies.stream().mapToDouble(Tally::trials).sum()
        / (Math.max(1, System.nanoTime() - start) / 1e9);
  }
}
