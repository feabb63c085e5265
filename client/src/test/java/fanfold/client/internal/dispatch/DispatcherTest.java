package fanfold.client.internal.dispatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Step;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Against a backend on which a trial takes a millisecond and a call costs at most a cent. */
class DispatcherTest {
  private static final double WORST_CASE = 0.01;
  private static final RetryPolicy HASTY =
      new RetryPolicy(
          10,
          Duration.ofNanos(100_000),
          Duration.ofMinutes(1),
          Duration.ofMinutes(1),
          Duration.ofMinutes(1),
          Duration.ofMinutes(1),
          Duration.ofSeconds(8));

  private final List<Batch> sent = new ArrayList<>();
  private TimeLimits limits = TimeLimits.NONE;
  private Consumer<CallTotals> watcher = _ -> {};

  @Test
  void aCheapJobMakesOneCallAndALargeOneFillsTheWindow() {
    play(2, OptionalInt.empty(), 100, batch -> answer(batch, 0));
    assertThat(sent).hasSize(1);

    sent.clear();
    play(3_000_000, OptionalInt.empty(), 100, batch -> answer(batch, 0));
    assertThat(sent).hasSizeGreaterThan(50).allMatch(call -> call.trials() < 2000);
    // Only the last calls are short.
    assertThat(sent.subList(0, 1900)).allMatch(call -> call.trials() >= 1000);
  }

  @Test
  void anOutageIsRiddenOutOneTrialCallAtATime() {
    List<Integer> inFlightLateInTheOutage = new ArrayList<>();
    watcher =
        totals -> {
          if (totals.sent() > 100 + 50 + 3 && totals.sent() <= 200) {
            inFlightLateInTheOutage.add(totals.waitingFor().isEmpty() ? 99 : totals.inFlight());
          }
        };
    CallOutcome lost = new CallOutcome.Lost("500", Cost.FREE);

    play(
        400,
        OptionalInt.of(400),
        100,
        batch -> sent.size() > 100 && sent.size() <= 200 ? lost : answer(batch, 0));

    assertThat(sent).hasSize(500);
    assertThat(
            inFlightLateInTheOutage.subList(
                inFlightLateInTheOutage.size() / 2, inFlightLateInTheOutage.size()))
        .isNotEmpty()
        .allMatch(calls -> calls <= 1);
  }

  @Test
  void aBlockThatNeverEndsIsTriedAloneOnceAndThenNamed() {
    Function<Batch, CallOutcome> looping =
        batch ->
            batch.firstBlock() <= 777 && 777 < batch.firstBlock() + batch.trials()
                ? new CallOutcome.TimedOut(Optional.of(new Step(777, 0, 1)), Cost.FREE)
                : answer(batch, 0);

    assertThatThrownBy(() -> play(100_000, OptionalInt.empty(), 100, looping))
        .hasMessageContainingAll("block 777 of any", "timeout of 30 s");
    assertThat(sent)
        .filteredOn(batch -> looping.apply(batch) instanceof CallOutcome.TimedOut)
        .hasSize(2);
  }

  @Test
  void aBlockThatIsMerelySlowGetsTheWholeTimeout() {
    CallOutcome late = new CallOutcome.TimedOut(Optional.empty(), Cost.FREE);

    play(
        100_000,
        OptionalInt.empty(),
        100,
        batch -> limits.abortAfterMillis() < 30_000 ? late : answer(batch, 0));

    assertThat(limits.abortAfterMillis()).isGreaterThanOrEqualTo(30_000);
  }

  @Test
  void neverHasMoreAtStakeThanTheCap() {
    List<Double> committed = new ArrayList<>();
    watcher = totals -> committed.add(totals.committedUsd());
    assertThatThrownBy(
            () -> play(1000, OptionalInt.of(1000), 0.1005, batch -> answer(batch, 0.001)))
        .isInstanceOf(RunStoppedException.AtCostCap.class);
    assertThat(committed).allMatch(usd -> usd <= 0.1005);
    // It goes on until what is left would not cover one worst case.
    assertThat(sent).hasSize(91);
  }

  @Test
  void retriesArePaidForToo() {
    CallOutcome lost = new CallOutcome.Failed("lost", Cost.atMost(WORST_CASE));
    assertThatThrownBy(() -> play(1, OptionalInt.of(1), 0.035, _ -> lost))
        .isInstanceOf(RunStoppedException.AtCostCap.class);
    assertThat(sent).hasSize(3);
  }

  @Test
  void keepsOnlyTheGapsHoweverManyBatchesThereAre() {
    RoundProgress progress = new RoundProgress(1, 20_000);
    List<Integer> gaps = new ArrayList<>();
    watcher = _ -> gaps.add(progress.missing().size());
    CallTotals totals =
        play(progress, 20_000, OptionalInt.of(20_000), 100, batch -> answer(batch, 0.001));
    assertThat(gaps).allMatch(count -> count <= 51);
    assertThat(totals.peakInFlight()).isLessThanOrEqualTo(50);
    assertThat(totals.spentUsd()).isCloseTo(20, within(1e-6));
  }

  @Test
  void theWindowShrinksToWhatGotThroughAndGrowsBack() {
    AdaptiveLimit window = new AdaptiveLimit(900);
    window.throttled(10);
    assertThat(window.size()).isEqualTo(10);
    for (int answers = 0; answers < 10_000; answers++) {
      window.answered();
    }
    assertThat(window.size()).isEqualTo(900);
  }

  private static CallOutcome answer(Batch batch, double usd) {
    return new CallOutcome.Answered(
        List.of(Tally.of(batch.trials())),
        Duration.ofMillis(batch.trials()),
        "",
        false,
        new Cost(usd, false, Duration.ofMillis(batch.trials())));
  }

  private void play(
      long trials, OptionalInt batches, double cap, Function<Batch, CallOutcome> script) {
    play(new RoundProgress(1, trials), trials, batches, cap, script);
  }

  private CallTotals play(
      RoundProgress progress,
      long trials,
      OptionalInt batches,
      double cap,
      Function<Batch, CallOutcome> script) {
    Backend backend =
        new Backend() {
          @Override
          public int window() {
            return 50;
          }

          @Override
          public Optional<Tariff> tariff() {
            return Optional.of(ScheduledBackend.TARIFF);
          }

          @Override
          public CompletableFuture<CallOutcome> call(Batch batch, TimeLimits given) {
            limits = given;
            sent.add(batch);
            return new CompletableFuture<CallOutcome>()
                .completeOnTimeout(script.apply(batch), 1, TimeUnit.MILLISECONDS);
          }

          @Override
          public void close() {}
        };
    Workload workload = new Workload();
    workload.speed().record(1000, 1, Duration.ofSeconds(1));
    CallPlanner planner = new LambdaPlanner(LambdaPlannerTest.AT_LIST_PRICE, new ColdStart(0, 0));
    Round round = Round.of("any", Map.of(), 0, "test", trials);
    try (Dispatcher dispatcher =
        new Dispatcher(backend, planner, new CostCap(cap, 0), Journal.NONE, HASTY, watcher)) {
      assertThat(
              dispatcher.finish(
                  List.of(
                      new RoundRequest(
                          round,
                          1,
                          1,
                          progress,
                          batches,
                          workload,
                          Journal.NONE,
                          RoundRequest.Purpose.PLAY))))
          .containsExactly(List.of(Tally.of(trials)));
      return dispatcher.totals();
    }
  }
}
