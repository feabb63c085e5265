package fanfold.client.internal.dispatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.backend.FunctionSettings;
import fanfold.client.backend.Prices;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

/** At list price, where a call's fee buys 8.7 ms of work. */
class LambdaPlannerTest {
  private static final Tariff LIST = Tariff.of(Prices.LIST, FunctionSettings.USUAL);

  private final LambdaPlanner planner = new LambdaPlanner(() -> LIST);

  @Test
  void aMinuteOfWorkGoesToHundredsOfCallsAndAMomentToOne() {
    assertThat(calls(74, 900)).isBetween(300L, 500L);
    assertThat(calls(0.001, 900)).isEqualTo(1);
  }

  @Test
  void theCallsOfAWaveEndTogetherThoughTheyLeaveOneAfterAnother() {
    List<Double> ends = new ArrayList<>();
    for (double left = 60; left > 0; ) {
      double seconds =
          planner.plan(new CallPlanner.Demand(60, left, left / 60, 1, 900)).secondsOfNextCall();
      ends.add(ends.size() * 0.0005 + seconds);
      left -= seconds;
    }

    assertThat(ends.size()).isCloseTo((int) calls(60, 900), within(2));
    assertThat(Collections.max(ends) - Collections.min(ends)).isLessThan(0.01);
  }

  @Test
  void aSmallQuotaIsFilledInWholeWaves() {
    assertThat(calls(1, 9)).isEqualTo(9);
    assertThat(calls(74, 9)).isEqualTo(54);
  }

  @Property(seed = "1", tries = 200)
  void overheadAddsAtMostThirtyPercentToARunOverATenthOfACent(
      @ForAll @IntRange(min = 1, max = 2000) int seconds,
      @ForAll @IntRange(min = 1, max = 60) int rounds,
      @ForAll @IntRange(max = 20) int overheadMillis,
      @ForAll @IntRange(max = 1000) int coldMillis) {
    LambdaPlanner fresh = new LambdaPlanner(() -> LIST);
    double usd = answer(fresh, 0, overheadMillis + coldMillis, true, 1);
    int warm = 1;
    double work = (double) seconds / rounds;
    for (int left = rounds; left > 0; left--) {
      fresh.expect(work * left);
      CallPlanner.Plan plan = fresh.plan(new CallPlanner.Demand(work, work, 1, 1, 900));
      long calls = Math.round(work / plan.secondsPerCall());
      for (int call = 1; call <= calls; call++) {
        int inFlight = Math.min(call, plan.width());
        boolean cold = inFlight > warm;
        usd +=
            answer(fresh, work / calls, overheadMillis + (cold ? coldMillis : 0), cold, inFlight);
        warm = Math.max(warm, inFlight);
      }
    }
    assertThat(usd).isLessThan(Math.max(0.001, 1.3 * seconds * LIST.usdPerSecond()));
  }

  @Test
  void oneShortRoundIsNotWorthAColdStartButManyAre() {
    answer(planner, 0, 400, true, 1);
    assertThat(calls(0.3, 900)).isEqualTo(1);

    planner.expect(30 * 0.3);
    assertThat(calls(0.3, 900)).isGreaterThan(10);
  }

  @Test
  void theRepliesOfAColdWaveBuyNoMoreColdStarts() {
    answer(planner, 0, 400, true, 1);
    CallPlanner.Demand minute = new CallPlanner.Demand(60, 60, 1, 1, 900);
    int width = planner.plan(minute).width();

    // A fifth of 60 s pays for about 30 cold starts of 0.4 s.
    assertThat(width).isBetween(25, 30);
    answer(planner, 1, 400, true, width);
    assertThat(planner.plan(minute).width()).isBetween(width - 1, width + 1);
    for (int inFlight = width - 1; inFlight > 1; inFlight--) {
      answer(planner, 1, 400, true, inFlight);
      assertThat(planner.plan(minute).width()).isLessThanOrEqualTo(width + 1);
    }
  }

  @Test
  void aLateCallThatFindsTheProbesEnvironmentMakesColdStartsNoCheaper() {
    answer(planner, 0, 400, true, 1, "the probe's");
    CallPlanner.Demand minute = new CallPlanner.Demand(60, 60, 1, 1, 900);
    int width = planner.plan(minute).width();

    answer(planner, 1, 0, false, 5, "the probe's");

    assertThat(planner.plan(minute).width()).isLessThanOrEqualTo(width + 1);
  }

  @Test
  void aFullWindowOfTheLongestCallsReservesUnderThirtyCents() {
    double longest = planner.plan(new CallPlanner.Demand(1e6, 1e6, 1, 1, 900)).secondsPerCall();

    assertThat(
            900
                * LIST.worstCaseUsd(
                    TimeLimits.ofSeconds(longest, planner.abortAfterSeconds(longest))))
        .isLessThan(0.30);
  }

  private long calls(double work, int window) {
    return Math.round(
        work / planner.plan(new CallPlanner.Demand(work, work, 1, 1, window)).secondsPerCall());
  }

  private static double answer(
      LambdaPlanner planner, double work, int extraMillis, boolean cold, int inFlight) {
    return answer(planner, work, extraMillis, cold, inFlight, "environment " + inFlight);
  }

  private static double answer(
      LambdaPlanner planner,
      double work,
      int extraMillis,
      boolean cold,
      int inFlight,
      String environment) {
    Duration played = Duration.ofNanos((long) (work * 1e9));
    Duration billed = played.plusMillis(extraMillis);
    Cost cost = new Cost(LIST.usd(billed), false, billed);
    planner.answered(
        new CallOutcome.Answered(List.of(), played, environment, cold, cost),
        billed.plusMillis(40),
        inFlight);
    return cost.usd();
  }
}
