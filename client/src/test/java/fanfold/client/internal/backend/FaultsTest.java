package fanfold.client.internal.backend;

import static fanfold.client.internal.backend.Fixtures.BLOCK;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.Round;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.client.study.Study;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.InProcessFunction;
import fanfold.loopback.Response;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Through the real SDK. Whatever goes wrong, the fingerprint is that of a clean local run. */
class FaultsTest {
  private static final Function FUNCTION = new InProcessFunction(Fixtures.TEMPLATE);
  private static final Round ROUND = Fixtures.sushi(2, 40 * BLOCK - 7, true);
  private static final String CLEAN = cleanFingerprint();

  @ParameterizedTest
  @EnumSource
  void everyThirdCallGoesWrong(Fault fault) throws IOException {
    CallTotals totals =
        survive(8, call -> call.number() % 3 == 1 ? fault.answer(call) : call.run());
    assertThat(totals.sent()).isGreaterThan(1 + 8);
    switch (fault) {
      case THROTTLED -> assertThat(totals.throttled()).isEqualTo(totals.sent() - (1 + 8));
      case WAKING, OUT_OF_TIME_AFTER_ONE_BLOCK -> assertThat(totals.retried()).isZero();
      default -> assertThat(totals.retried()).isEqualTo(totals.sent() - (1 + 8));
    }
  }

  @Property(seed = "3", tries = 8, edgeCases = EdgeCasesMode.NONE)
  void anyMixOfFaults(
      @ForAll @Size(min = 5, max = 9) List<Fault> faults,
      @ForAll @IntRange(min = 1, max = 40) int batches)
      throws IOException {
    FaultScript mix =
        call -> {
          int turn = call.number() / 2;
          boolean wrong = call.number() % 2 == 0 && turn < faults.size();
          return wrong ? faults.get(turn).answer(call) : call.run();
        };
    assertThat(survive(batches, mix).sent()).isGreaterThan(batches);
  }

  @Test
  void aQuotaOfTenThatClaimsToBeAThousand() throws IOException {
    Semaphore quota = new Semaphore(10);
    FaultScript limited =
        call -> {
          if (!quota.tryAcquire()) {
            return Response.throttle();
          }
          try {
            Thread.sleep(Duration.ofMillis(300));
            return call.run();
          } finally {
            quota.release();
          }
        };
    CallTotals totals = survive(40, limited);
    assertThat(totals.throttled()).isBetween(1L, 80L);
    assertThat(totals.retried()).isZero();
  }

  @Test
  void aLongWakeCostsNeitherTheWindowNorThePatienceWithThrottles() throws IOException {

    AtomicBoolean throttled = new AtomicBoolean();
    CountDownLatch open = new CountDownLatch(1 + 40);
    FaultScript sleepy =
        call -> {
          if (call.number() < 25) {
            return Fault.WAKING.answer(call);
          } else if (!throttled.getAndSet(true)) {
            return Response.throttle();
          }
          open.countDown();
          return open.getCount() == 40 || open.await(20, TimeUnit.SECONDS)
              ? call.run()
              : Response.throttle();
        };
    assertThat(survive(40, sleepy).peakInFlight()).isEqualTo(40);
  }

  @Test
  void aBatchTooBigForTheTimeoutIsSplit() throws IOException {
    FaultScript slow =
        call ->
            Fault.batchIn(call).trials() > 5 * BLOCK
                ? Fault.error("Sandbox.Timedout", "Task timed out after 30.00 seconds")
                : call.run();
    // Halving 40 blocks down to 5 takes 15 calls, and each timeout has one block tried alone.
    assertThat(survive(1, slow).sent()).isBetween(1L + 15, 1L + 15 + 7);
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aBatchThatIsTooLargeEitherWayIsSplit(boolean asRequest) throws IOException {
    Response refusal =
        asRequest
            ? Response.refusal(413, "RequestEntityTooLargeException")
            : Fault.error("Function.ResponseSizeTooLarge", "too large");

    CallTotals totals =
        survive(1, call -> Fault.batchIn(call).trials() > 10 * BLOCK ? refusal : call.run());

    // The whole fails, and then one or both halves. A refused request is free.
    assertThat(totals.sent()).isBetween(1L + 2 + 4, 1L + 3 + 5);
    assertThat(totals.wasted()).isBetween(asRequest ? 0L : 2L, asRequest ? 0L : 3L);
  }

  @Test
  void aSilentCallAmongOthersIsSentAgainAndCountedAtItsWorstCase() throws IOException {
    FaultScript silent =
        call -> {
          Thread.sleep(Duration.ofMinutes(call.number() == 3 ? 5 : 0));
          return call.run();
        };
    CallTotals totals = survive(8, silent);
    assertThat(totals.retried()).isEqualTo(1);
    assertThat(totals.inFlight()).isEqualTo(1);
    assertThat(totals.committedUsd() - totals.spentUsd()).isBetween(0.0003, 0.00034);
  }

  private static CallTotals survive(int batches, FaultScript script) throws IOException {
    try (Endpoint endpoint = new Endpoint(FUNCTION, script);
        Session session = Fixtures.session(Fixtures.lambdaAt(endpoint), batches, Fixtures.HASTY)) {
      session.play(ROUND);
      assertThat(session.fingerprint()).isEqualTo(CLEAN);
      assertThat(session.calls().sent())
          .as("calls that the budget saw")
          .isEqualTo(endpoint.calls());
      return session.calls();
    }
  }

  private static String cleanFingerprint() {
    try (Session session = Study.of("sushi-go", 1).open(new Venue.Local(1))) {
      session.play(ROUND);
      return session.fingerprint();
    }
  }
}
