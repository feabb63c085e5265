package fanfold.client.internal.backend;

import static fanfold.client.internal.backend.Fixtures.BLOCK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.run.Session;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.InProcessFunction;
import fanfold.loopback.Response;
import fanfold.loopback.SandboxPool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each of these ends a run with its cause and remedy, and most do at the probe. */
class FatalFaultsTest {
  private static final Function FUNCTION = new InProcessFunction(Fixtures.TEMPLATE);

  @ParameterizedTest
  @CsvSource({
    "404, ResourceNotFoundException, Deploy it with `fanfold deploy`",
    "403, AccessDeniedException, lambda:InvokeFunction",
    "403, ExpiredTokenException, Renew your credentials",
    "502, InvalidZipFileException, Redeploy",
    "502, KMSAccessDeniedException, KMS key",
  })
  void aRefusalIsNotRetried(int status, String type, String remedy) throws IOException {
    FaultScript refusing = _ -> Response.refusal(status, type);
    assertThat(callsUntilStopped(FUNCTION, refusing, "fanfold:live in us-east-1", type, remedy))
        .isEqualTo(1);
  }

  @Test
  void staleCodeIsFoundBeforeTheFanOut() throws IOException {
    FaultScript stale =
        call -> call.run().withBody(call.run().body().replace("\"build\":\"", "\"build\":\"old"));
    assertThat(callsUntilStopped(FUNCTION, stale, "runs build old", "Redeploy")).isEqualTo(1);
  }

  @Test
  void soIsStaleCodeThatAnswersInAnotherFormat() throws IOException {
    FaultScript stale = call -> call.run().withBody("{\"host\": {\"build\": \"old\"}}");
    assertThat(callsUntilStopped(FUNCTION, stale, "runs build old", "Redeploy")).isEqualTo(1);
  }

  @Test
  void anOutageCostsNothingAndIsNamed() throws IOException {
    Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS);
    try (Session session = Fixtures.session(Fixtures.lambdaAt(endpoint), 200, Fixtures.HASTY)) {
      try (endpoint) {
        session.play(Fixtures.sushi(1, 1, false));
      }
      assertThatThrownBy(() -> session.play(Fixtures.sushi(1, 200 * BLOCK, false)))
          .hasMessageContainingAll("no connection to fanfold:live", "Check the network");
      // Only a call on the one connection that was still open can have been lost.
      assertThat(session.calls().estimated()).isLessThanOrEqualTo(2);
    }
  }

  @Test
  void aBrokenJarIsFoundBeforeTheFanOut(@TempDir Path folder) throws IOException {
    Path jar = Files.writeString(folder.resolve("broken.jar"), "not a jar");
    try (Function broken = new SandboxPool(Fixtures.TEMPLATE.withJar(jar), 1)) {
      assertThat(callsUntilStopped(broken, FaultScript.FAULTLESS, "is broken", "Redeploy"))
          .isEqualTo(1);
    }
  }

  @Test
  void endlessThrottlingEnds() throws IOException {
    assertThat(
            callsUntilStopped(FUNCTION, Fault.THROTTLED, "throttled every", "reserved concurrency"))
        .isBetween(2, 30);
  }

  @Test
  void aBatchThatAlwaysFailsIsNeverLeftOutOfTheMean() throws IOException {
    FaultScript cursed =
        call -> Fault.batchIn(call).firstBlock() == 2 ? Fault.CRASH.answer(call) : call.run();
    assertThat(callsUntilStopped(FUNCTION, cursed, "failed 10 times", "Runtime.ExitError"))
        .isEqualTo(1 + 3 + 10);
  }

  @Test
  void aSimulationsExceptionIsReportedOnceWithItsBlock() throws IOException {
    String message = "sushi-go failed in block 2 (phase test, seed -42): oops";
    FaultScript throwing =
        call ->
            Fault.batchIn(call).firstBlock() == 2
                ? Fault.error("fanfold.core.SimulationFailure", message)
                : call.run();
    assertThat(callsUntilStopped(FUNCTION, throwing, message)).isLessThanOrEqualTo(1 + 4);
  }

  @Test
  void aBlockWhoseReplyIsTooLargeIsNotBlamedOnTheDeployment() throws IOException {
    FaultScript large =
        call ->
            Fault.batchIn(call).firstBlock() == 2
                ? Fault.error("Function.ResponseSizeTooLarge", "too large")
                : call.run();

    assertThat(callsUntilStopped(FUNCTION, large, "block 2 of sushi-go", "6 MB", "record less"))
        .isLessThanOrEqualTo(1 + 4);
  }

  @Test
  void neitherIsAFullHeap() throws IOException {
    FaultScript full = _ -> Fault.error("java.lang.OutOfMemoryError", "Java heap space");
    assertThat(callsUntilStopped(FUNCTION, full, "ran out of memory", "MemorySize")).isEqualTo(1);
  }

  @Test
  void oneBlockThatOutlastsTheTimeoutEnds() throws IOException {
    FaultScript slow =
        call ->
            Fault.batchIn(call).firstBlock() == 2
                ? Fault.error("Sandbox.Timedout", "")
                : call.run();
    assertThat(callsUntilStopped(FUNCTION, slow, "block 2 of sushi-go", "timeout of 30 s"))
        .isEqualTo(1 + 3 + 2);
  }

  private static int callsUntilStopped(Function function, FaultScript script, String... message)
      throws IOException {
    try (Endpoint endpoint = new Endpoint(function, script);
        Session session = Fixtures.session(Fixtures.lambdaAt(endpoint), 4, Fixtures.HASTY)) {
      assertThatThrownBy(() -> session.play(Fixtures.sushi(1, 4 * BLOCK, false)))
          .isExactlyInstanceOf(RunStoppedException.class)
          .hasMessageContainingAll(message);
      return endpoint.calls();
    }
  }
}
