package fanfold.client.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.CallTotals;
import fanfold.client.dispatch.Round;
import fanfold.client.internal.dispatch.RetryPolicy;
import fanfold.client.run.Session;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.InProcessFunction;
import java.io.IOException;
import java.time.Duration;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/**
 * The SDK's timeouts run on the real clock, so these start first and wait beside the other tests.
 */
@Order(0)
@Execution(ExecutionMode.CONCURRENT)
class LongWaitsTest {
  @Test
  void aCallThatIsQuietPastTheSdksDefaultReadTimeoutIsSentOnce() throws IOException {
    assertThat(withFirstBatchHeld(Duration.ofSeconds(35), Duration.ofSeconds(60)).retried())
        .isZero();
  }

  @Test
  void aSilentConnectionIsGivenUpOnceTheFunctionMustHaveEnded() throws IOException {
    CallTotals totals = withFirstBatchHeld(Duration.ofMinutes(10), Duration.ofSeconds(5));
    assertThat(totals.retried()).isEqualTo(1);
    assertThat(totals.estimated()).isEqualTo(1);
  }

  private static CallTotals withFirstBatchHeld(Duration hold, Duration timeout) throws IOException {
    FaultScript held =
        call -> {
          Thread.sleep(call.number() == 1 ? hold : Duration.ZERO);
          return call.run();
        };
    Round round = Fixtures.sushi(1, 100, false);
    try (Endpoint endpoint =
            new Endpoint(new InProcessFunction(Fixtures.TEMPLATE.withTimeout(timeout)), held);
        Session session = Fixtures.session(Fixtures.lambdaAt(endpoint), 1, RetryPolicy.DEFAULT)) {
      assertThat(session.play(round)).isEqualTo(Fixtures.DIRECTLY.play(round));
      assertThat(session.calls().sent()).isEqualTo(endpoint.calls());
      return session.calls();
    }
  }
}
