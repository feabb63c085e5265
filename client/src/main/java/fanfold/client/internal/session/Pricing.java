package fanfold.client.internal.session;

import fanfold.client.backend.Prices;
import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.dispatch.Backend;
import fanfold.client.internal.dispatch.LambdaPlanner;
import fanfold.client.internal.dispatch.RoundRequest;
import fanfold.client.internal.text.Format;
import fanfold.client.run.Venue;
import fanfold.core.internal.TimeLimits;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.OptionalDouble;
import java.util.function.Supplier;

/**
 * Quotes the rest of a run on Lambda, and compares that with its cap. This class is thread-safe.
 */
final class Pricing {
  private static final double ROOM_IN_A_NEW_CAP = 1.5;

  private final Venue.Lambda venue;
  private final Connection.Setup setup;
  private final Backend function;
  private final LambdaPlanner planner;
  private final Supplier<CallTotals> totals;
  private final String rates;
  private volatile RoundRequest typical;

  Pricing(
      Venue.Lambda venue,
      String region,
      Connection.Setup setup,
      Backend function,
      LambdaPlanner planner,
      Supplier<CallTotals> totals,
      RoundRequest first) {
    this.venue = venue;
    this.setup = setup;
    this.function = function;
    this.planner = planner;
    this.totals = totals;
    typical = first;
    rates =
        !venue.cloud().prices().equals(Prices.LIST)
            ? "your rates"
            : Prices.areKnownIn(region) ? "list price" : "the dearest region's list price";
  }

  /** Takes the rest of the run to be like this round. */
  void goBy(RoundRequest round) {
    typical = round;
  }

  /** The seconds of one core that the rest of the run takes. */
  double workLeft() {
    return setup
        .forecast()
        .get()
        .secondsFor(trialsLeft(), typical.speed().secondsPerTrial().orElse(0));
  }

  LambdaPlanner.Quote quote() {
    double roundsLeft = setup.forecast().get().rounds() * setup.shareLeft().getAsDouble();
    OptionalDouble calls =
        setup.batches().stream()
            .mapToDouble(batches -> batches * Math.min(1, roundsLeft))
            .findFirst();
    planner.expect(workLeft());
    return planner.quote(
        new LambdaPlanner.Job(workLeft(), Math.max(1, Math.round(roundsLeft)), typical, calls));
  }

  /** What the cap leaves. Calls in flight mostly cost far less than is reserved for them. */
  double leftUsd() {
    return Math.max(0, venue.maxCostUsd() - totals.get().spentUsd());
  }

  String describe(long calls, double seconds, double usd) {
    return "Expect about %s, %s and %s at %s"
        .formatted(
            Format.count(calls, "call"), Format.seconds(seconds), Format.dollars(usd), rates);
  }

  /** Stops the run for its price, at a point such as "before paying". */
  RunStoppedException refusal(String when) {
    return atCostCap(
        "stopped %s: the work should cost about %s, and the cost cap of %s leaves %s"
            .formatted(
                when,
                Format.dollars(quote().usd()),
                Format.dollars(venue.maxCostUsd()),
                Format.dollars(leftUsd())));
  }

  /**
   * The exception for stopping at the cap. The new cap that it suggests has room for a forecast
   * that is too low, and for the reservations of a few calls.
   */
  RunStoppedException atCostCap(String message) {
    double usd =
        totals.get().committedUsd()
            + ROOM_IN_A_NEW_CAP * quote().usd()
            + 5 * function.tariff().orElseThrow().worstCaseUsd(TimeLimits.NONE);
    return new RunStoppedException.AtCostCap(
        message,
        BigDecimal.valueOf(usd)
            .round(new MathContext(2, RoundingMode.UP))
            .setScale(2, RoundingMode.UP)
            .doubleValue());
  }

  private double trialsLeft() {
    return setup.forecast().get().trials() * setup.shareLeft().getAsDouble();
  }
}
