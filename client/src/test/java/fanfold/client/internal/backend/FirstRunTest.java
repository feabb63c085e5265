package fanfold.client.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import fanfold.client.cli.Cli;
import fanfold.loopback.Conditions;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.InProcessFunction;
import fanfold.loopback.Response;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Against the loopback with Lambda's limits, and with every environment cold. */
class FirstRunTest {
  private static final Function FUNCTION = new InProcessFunction(Fixtures.TEMPLATE);

  @TempDir Path folder;

  @Test
  void environmentsStartBesideTheFirstCall() throws IOException {
    AtomicInteger sentBeforeAnAnswer = new AtomicInteger();
    AtomicBoolean answered = new AtomicBoolean();
    FaultScript counting =
        call -> {
          sentBeforeAnAnswer.addAndGet(answered.get() ? 0 : 1);
          Response response = call.run();
          answered.set(true);
          return response;
        };
    String search = "sushi search --seed 1 --games 100M --out";
    try (Endpoint endpoint = new Endpoint(FUNCTION, counting, 0, Conditions.AWS)) {
      Cli cli =
          Cli.run(
              search,
              folder.resolve("a"),
              "--json",
              "--backend=lambda",
              "--endpoint-url",
              endpoint.uri());

      assertThat(sentBeforeAnAnswer.get()).isGreaterThan(10);

      assertThat(cli.json().at("/calls/wasted").asInt()).isZero();
      assertThat(cli.json().at("/cost/estimatedCalls").asInt()).isZero();
      assertThat(cli.json().get("fingerprint"))
          .isEqualTo(Cli.json(search, folder.resolve("b")).get("fingerprint"));
    }
  }

  @Test
  void withoutSnapStartNoEnvironmentIsPaidForBeforeTheFunctionHasAnswered() throws IOException {
    FaultScript denied =
        _ -> {
          Thread.sleep(300);
          return Response.refusal(403, "AccessDeniedException");
        };
    try (Endpoint endpoint =
        new Endpoint(new InProcessFunction(Fixtures.TEMPLATE.withoutSnapStart()), denied)) {
      Cli.run("sushi search --games 10B --backend=lambda --endpoint-url", endpoint.uri());

      assertThat(endpoint.calls()).isEqualTo(1);
    }
  }

  @Test
  void callsArePacedToNineASecondForEachOfTheQuota() throws IOException {
    try (Endpoint endpoint =
        new Endpoint(FUNCTION, FaultScript.FAULTLESS, 0, Conditions.INSTANT.withQuota(10))) {
      JsonNode calls =
          Cli.json("ping --calls 185 --sleep 0 --endpoint-url", endpoint.uri()).get("calls");

      assertThat(calls.get("seconds").asDouble()).isGreaterThan(2);
    }
  }

  @Test
  void aRateLimitLowersTheRateAndLeavesTheWindow() throws IOException {
    CountDownLatch open = new CountDownLatch(20);
    FaultScript limited =
        call -> {
          if (call.number() == 5) {
            return Response.throttle("FunctionInvocationRateLimitExceeded");
          } else if (call.number() > 0) {
            open.countDown();
            if (!open.await(20, TimeUnit.SECONDS)) {
              throw new IOException("the window was narrowed");
            }
          }
          return call.run();
        };
    try (Endpoint endpoint = new Endpoint(FUNCTION, limited)) {
      JsonNode calls =
          Cli.json("ping --calls 20 --sleep 0 --endpoint-url", endpoint.uri()).get("calls");

      assertThat(calls.get("throttled").asInt()).isEqualTo(1);
      assertThat(calls.get("retried").asInt()).isZero();
      assertThat(endpoint.peakInFlight()).isGreaterThanOrEqualTo(20);
    }
  }

  @Test
  void aDearRegionIsQuotedAsTheDearest() throws IOException {
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      Cli ping =
          Cli.run(
              "ping --calls 5 --sleep 10ms --region af-south-1 --json --endpoint-url",
              endpoint.uri());

      assertThat(ping.err()).contains("at the dearest region's list price");
      assertThat(ping.json().at("/cost/usd").asDouble())
          .isCloseTo(
              1.4
                  * (6 * 0.2e-6
                      + ping.json().at("/calls/functionSeconds").asDouble() * 0.000023034),
              withinPercentage(1));
    }
  }
}
