package fanfold.client.backend;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.dispatch.Patience;
import fanfold.client.dispatch.Traffic;
import fanfold.client.run.Session;
import fanfold.core.Batch;
import fanfold.loopback.Endpoint;
import fanfold.loopback.InProcess;
import fanfold.loopback.Script;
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
    Traffic traffic = withFirstBatchHeld(Duration.ofMinutes(10), Duration.ofSeconds(5));
    assertThat(traffic.retried()).isEqualTo(1);
    assertThat(traffic.estimated()).isEqualTo(1);
  }

  private static Traffic withFirstBatchHeld(Duration hold, Duration timeout) throws IOException {
    Script held =
        call -> {
          Thread.sleep(call.number() == 1 ? hold : Duration.ZERO);
          return call.run();
        };
    Batch round = Work.sushi(1, 100, false);
    try (Endpoint endpoint = new Endpoint(new InProcess(Work.TEMPLATE.withTimeout(timeout)), held);
        Session session = Work.session(Work.lambdaAt(endpoint), 1, Patience.DEFAULT)) {
      assertThat(session.play(round)).isEqualTo(Work.CATALOG.run(round));
      assertThat(session.traffic().sent()).isEqualTo(endpoint.calls());
      return session.traffic();
    }
  }
}
