package fanfold.client.internal.dispatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.BadInput;
import fanfold.core.internal.Batch;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A reply belongs to the round that asked for it, in whatever order the replies come. */
class RoundIsolationTest {
  // A stopped round does not wait for its calls, so they return during the next one.
  private static final RetryPolicy NO_DRAINING =
      new RetryPolicy(
          3,
          Duration.ofMillis(1),
          Duration.ofSeconds(5),
          Duration.ofSeconds(5),
          Duration.ofSeconds(5),
          Duration.ofSeconds(5),
          Duration.ZERO);

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void roundsFromManyThreadsShareOneWindowAndGetTheirOwnAnswers(long seed) throws Exception {
    try (ScheduledBackend backend = new ScheduledBackend(seed, ScheduledBackend::answer);
        Dispatcher dispatcher = dispatcher(backend, 100);
        ExecutorService threads =
            seed % 2 == 0
                ? Executors.newVirtualThreadPerTaskExecutor()
                : Executors.newFixedThreadPool(12)) {
      List<Future<Double>> means =
          IntStream.range(0, 36)
              .mapToObj(n -> threads.submit(() -> mean(dispatcher, "round-" + n)))
              .toList();

      for (int n = 0; n < means.size(); n++) {
        assertThat(means.get(n).get(1, TimeUnit.MINUTES)).isEqualTo(n);
      }
      assertThat(backend.peak()).isLessThanOrEqualTo(ScheduledBackend.WINDOW);
      assertThat(dispatcher.totals().sent()).isEqualTo(36 * 6);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void aFailedRoundLeavesNothingForTheNext(long seed) {
    Function<Batch, CallOutcome> script =
        batch ->
            batch.phase().startsWith("bad") && batch.firstBlock() % 3 == 0
                ? new CallOutcome.Fatal(new BadInput(batch.phase()), Cost.FREE)
                : ScheduledBackend.answer(batch);
    try (ScheduledBackend backend = new ScheduledBackend(seed, script);
        Dispatcher dispatcher = dispatcher(backend, 100)) {
      for (int n = 0; n < 10; n++) {
        String bad = "bad-" + (1000 + n);
        assertThatThrownBy(() -> mean(dispatcher, bad)).hasMessage(bad);
        assertThat(mean(dispatcher, "good-1")).isEqualTo(1);
      }
    }
  }

  @Test
  void aFailureStopsTheRoundsAskedForWithItButNoOthers() throws Exception {
    Function<Batch, CallOutcome> script =
        batch ->
            batch.phase().equals("bad-0")
                ? new CallOutcome.Failed("lost", Cost.FREE)
                : ScheduledBackend.answer(batch);
    try (ScheduledBackend backend = new ScheduledBackend(1, script);
        Dispatcher dispatcher = dispatcher(backend, 1e6)) {
      Future<Double> other = CompletableFuture.supplyAsync(() -> mean(dispatcher, "other-7"));

      assertThatThrownBy(
              () -> dispatcher.finish(List.of(request("huge-1", 1_000_000), request("bad-0", 1))))
          .hasMessageContaining("failed 3 times");
      assertThat(other.get(1, TimeUnit.MINUTES)).isEqualTo(7);
    }
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2})
  void allThreadsShareOneCap(long seed) {
    try (ScheduledBackend backend = new ScheduledBackend(seed, ScheduledBackend::answer);
        Dispatcher dispatcher = dispatcher(backend, 0.0505);
        ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      List<CompletableFuture<Throwable>> ends =
          IntStream.range(0, 20)
              .mapToObj(
                  n ->
                      CompletableFuture.supplyAsync(
                          () -> catchThrowable(() -> mean(dispatcher, "round-" + n)), threads))
              .toList();

      assertThat(ends.stream().map(CompletableFuture::join).filter(Objects::nonNull))
          .hasSizeGreaterThanOrEqualTo(20 - 41 / 6)
          .allMatch(RunStoppedException.AtCostCap.class::isInstance);
      assertThat(dispatcher.totals().sent()).isEqualTo(41);
    }
  }

  @Test
  void anInterruptedCallerLeavesTheDispatcherUsable() {
    try (ScheduledBackend backend = new ScheduledBackend(1, ScheduledBackend::answer);
        Dispatcher dispatcher = dispatcher(backend, 1e6)) {
      Thread.currentThread().interrupt();
      assertThatThrownBy(() -> dispatcher.finish(List.of(request("huge-9", 1_000_000))))
          .isInstanceOf(RunStoppedException.Interrupted.class);

      assertThat(Thread.interrupted()).isTrue();
      assertThat(mean(dispatcher, "next-2")).isEqualTo(2);
      assertThat(dispatcher.totals().sent()).isLessThan(1000);
    }
  }

  private static Dispatcher dispatcher(Backend backend, double cap) {
    return new Dispatcher(
        backend, new LocalPlanner(), new CostCap(cap, 0), Journal.NONE, NO_DRAINING, _ -> {});
  }

  private static double mean(Dispatcher dispatcher, String phase) {
    return dispatcher
        .finish(List.of(request(phase, 6)))
        .getFirst()
        .getFirst()
        .momentsOf("x")
        .mean();
  }

  private static RoundRequest request(String phase, int calls) {
    return new RoundRequest(
        Round.of("any", Map.of(), 0, phase, calls),
        1,
        1,
        new RoundProgress(1, calls),
        OptionalInt.of(calls),
        new Workload(),
        Journal.NONE,
        RoundRequest.Purpose.PLAY);
  }
}
