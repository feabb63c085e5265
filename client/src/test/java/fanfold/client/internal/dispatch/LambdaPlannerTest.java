package fanfold.client.internal.dispatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import fanfold.client.backend.FunctionSettings;
import fanfold.client.backend.Prices;
import fanfold.client.dispatch.Round;
import fanfold.core.internal.Batch;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** At list price, where a call's fee buys 8.7 ms of work. */
class LambdaPlannerTest {
  private static final Tariff LIST = Tariff.of(Prices.LIST, FunctionSettings.USUAL);
  private static final Round ONE_CANDIDATE = Round.of("any", Map.of(), 0, "test", 1_000_000_000);

  /** The planner asks only for its limits and its prices. */
  static final Backend AT_LIST_PRICE =
      new Backend() {
        @Override
        public int window() {
          return 900;
        }

        @Override
        public Optional<Tariff> tariff() {
          return Optional.of(LIST);
        }

        @Override
        public CompletableFuture<CallOutcome> call(Batch batch, TimeLimits limits) {
          throw new UnsupportedOperationException();
        }

        @Override
        public void close() {}
      };

  private final LambdaPlanner planner = new LambdaPlanner(AT_LIST_PRICE, ColdStart.RESTORE);

  @Test
  void aMinuteOfWorkGoesToHundredsOfCallsAndAMomentToOne() {
    assertThat(calls(74, 900)).isBetween(300L, 700L);
    assertThat(calls(0.001, 900)).isEqualTo(1);
  }

  @Test
  void aSmallQuotaIsFilledInWholeWaves() {
    assertThat(calls(5, 9)).isEqualTo(9);
    assertThat(calls(74, 9)).isBetween(53L, 54L);
  }

  @Test
  void theLastCallsOfManyWavesEndWithThoseInFlight() {
    CallPlanner.Demand nearlyDone =
        new CallPlanner.Demand(4000, () -> 900 * 0.4, 50, ONE_CANDIDATE, 900);

    assertThat(planner.plan(nearlyDone).seconds()).isBetween(0.4, 0.5);
  }

  @Property(seed = "1", tries = 200)
  void overheadAddsAtMostThirtyPercentToARunOverATenthOfACent(
      @ForAll @IntRange(min = 1, max = 2000) int seconds,
      @ForAll @IntRange(min = 1, max = 60) int rounds,
      @ForAll @IntRange(max = 20) int overheadMillis,
      @ForAll @IntRange(max = 1000) int coldMillis) {
    LambdaPlanner fresh = new LambdaPlanner(AT_LIST_PRICE, ColdStart.RESTORE);
    double usd = answer(fresh, 0, overheadMillis + coldMillis, 0, true, 1);
    int warm = 1;
    double work = (double) seconds / rounds;
    for (int left = rounds; left > 0; left--) {
      fresh.expect(work * left);
      CallPlanner.Plan plan = fresh.plan(demand(work, 900));
      long calls = Math.round(work / plan.seconds());
      for (int call = 1; call <= calls; call++) {
        int inFlight = Math.min(call, plan.width());
        boolean cold = inFlight > warm;
        usd +=
            answer(
                fresh, work / calls, overheadMillis + (cold ? coldMillis : 0), 0, cold, inFlight);
        warm = Math.max(warm, inFlight);
      }
    }

    assertThat(usd).isLessThan(Math.max(0.001, 1.3 * seconds * LIST.usdPerSecond()));
  }

  @Test
  void oneShortRoundIsNotWorthAnUnbilledWaitButManyAre() {
    answer(planner, 0, 20, 680, true, 1);
    assertThat(calls(0.5, 900)).isEqualTo(1);

    planner.expect(30 * 0.5);
    assertThat(calls(0.5, 900)).isGreaterThan(10);
  }

  @Test
  void aSlightlyLargerRoundKeepsToTheWarmEnvironments() {
    for (int environment = 1; environment <= 500; environment++) {
      answer(planner, 0.1, 20, 680, true, environment);
    }
    planner.expect(500);

    assertThat(planner.plan(demand(100, 900)).width()).isEqualTo(500);
    assertThat(calls(100, 900)).isBetween(400L, 500L);
  }

  @Test
  void billedColdStartsNarrowARoundAndTheirRepliesBuyNoMore() {
    answer(planner, 0, 400, 0, true, 1);
    int width = planner.plan(demand(60, 900)).width();
    // A fifth of 60 s pays for about 30 cold starts of 0.4 s.
    assertThat(width).isBetween(25, 33);

    for (int inFlight = width; inFlight > 1; inFlight--) {
      answer(planner, 1, 400, 0, true, inFlight);
      assertThat(planner.plan(demand(60, 900)).width()).isLessThanOrEqualTo(width + 3);
    }
  }

  @Test
  void aWarmFirstAnswerMakesColdStartsNoCheaper() {
    LambdaPlanner plain = new LambdaPlanner(AT_LIST_PRICE, ColdStart.WITHOUT_SNAPSHOT);
    answer(plain, 0, 3, 0, false, 1);

    // A fifth of 60 s pays for 8 cold starts of 1.5 s.
    assertThat(plain.plan(demand(60, 900)).width()).isBetween(7, 10);
  }

  @Test
  void aFullWindowOfTheLongestCallsReservesUnderThirtyCents() {
    double longest = planner.plan(demand(1e6, 900)).seconds();

    assertThat(
            900
                * LIST.worstCaseUsd(
                    TimeLimits.ofSeconds(longest, planner.abortAfterSeconds(longest))))
        .isLessThan(0.30);
  }

  /**
   * A wave is a cold start of 0.7 s and a trial, and the client adds a little for each call. The
   * price is the trials' time at list price.
   */
  @ParameterizedTest
  @CsvSource({"40, 2, 2.7", "900, 10, 10.7", "1000, 10, 20.7"})
  void slowTrialsAreQuotedInWholeWaves(int trials, double each, double seconds) {
    Workload workload = new Workload();
    workload.speed().assume(each);
    RoundRequest like =
        new RoundRequest(
            ONE_CANDIDATE.withTrials(trials),
            64,
            1,
            new RoundProgress(1, trials),
            OptionalInt.empty(),
            workload,
            Journal.NONE,
            RoundRequest.Purpose.PLAY);

    LambdaPlanner.Quote quote =
        planner.quote(new LambdaPlanner.Job(trials * each, 1, like, OptionalDouble.empty()));

    assertThat(quote.calls()).isEqualTo(trials);
    assertThat(quote.seconds()).isBetween(seconds, seconds + 0.2 + 0.0015 * trials);
    assertThat(quote.usd()).isCloseTo(trials * each * 0.000023034, withinPercentage(2));
  }

  private long calls(double work, int window) {
    return Math.round(work / planner.plan(demand(work, window)).seconds());
  }

  private static CallPlanner.Demand demand(double work, int window) {
    return new CallPlanner.Demand(work, () -> work, work, ONE_CANDIDATE, window);
  }

  private static double answer(
      LambdaPlanner planner,
      double work,
      int billedMillis,
      int unbilledMillis,
      boolean cold,
      int inFlight) {
    Duration played = Duration.ofNanos((long) (work * 1e9));
    Duration billed = played.plusMillis(billedMillis);
    Cost cost = new Cost(LIST.usd(billed), false, billed);
    planner.answered(
        new CallOutcome.Answered(List.of(), played, "environment " + inFlight, cold, cost),
        billed.plusMillis(40 + unbilledMillis),
        inFlight);
    return cost.usd();
  }
}
