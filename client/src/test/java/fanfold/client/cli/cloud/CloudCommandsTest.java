package fanfold.client.cli.cloud;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Spawned;
import fanfold.client.internal.backend.Fixtures;
import fanfold.loopback.Conditions;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.InProcessFunction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import tools.jackson.databind.JsonNode;

class CloudCommandsTest {
  private static final Function FUNCTION = new InProcessFunction(Fixtures.TEMPLATE);

  @TempDir Path folder;

  @Test
  void threeHundredOrdersAreInFlightAtOnce() throws IOException {
    String search = "sushi search --seed 1 --games 36k --population 300 --out";
    try (Endpoint endpoint = new Endpoint(FUNCTION, gathering(300))) {
      JsonNode cloud =
          Cli.json(
              search,
              folder.resolve("a"),
              "--batches=300",
              "--backend=Lambda",
              "--endpoint-url",
              endpoint.uri());
      assertThat(endpoint.peakInFlight()).isEqualTo(300);
      assertThat(cloud.at("/calls/peakInFlight").asInt()).isEqualTo(300);
      assertThat(cloud.get("fingerprint"))
          .isEqualTo(Cli.json(search, folder.resolve("b")).get("fingerprint"));
    }
  }

  @Test
  void pingKeepsToNineTenthsOfTheQuota() throws IOException {
    try (Endpoint endpoint =
        new Endpoint(FUNCTION, gathering(45), 0, Conditions.INSTANT.withQuota(50))) {
      JsonNode ping =
          Cli.json("ping --calls 60 --sleep 10ms --endpoint-url", endpoint.uri(), "--out", folder);
      assertThat(endpoint.peakInFlight()).isEqualTo(45);
      assertThat(ping.get("environments").asInt()).isBetween(2, 45);
      assertThat(ping.get("overheadMillis").propertyNames())
          .containsExactly("p50", "p90", "p99", "max");
      assertThat(folder.resolve("report.html")).content().contains("Timeline of the 61 calls");
    }
  }

  @Test
  void pingShowsHowLongCallsWaitedAndSetsFanOutsSideBySide() throws IOException {
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      Cli cli =
          Cli.run(
              "ping --calls 2,8 --calls 3 --sleep 100ms --concurrency 2 --json --endpoint-url",
              endpoint.uri(),
              "--out",
              folder);

      JsonNode runs = cli.json().get("runs");
      assertThat(runs.valueStream().map(run -> run.get("calls").asInt())).containsExactly(2, 8, 3);
      // Eight calls, two at a time, cannot take less than four sleeps.
      assertThat(runs.at("/1/seconds").asDouble()).isGreaterThan(0.39);
      assertThat(runs.at("/1/waitMillis/max").asInt()).isGreaterThan(295);
      assertThat(cli.json().at("/calls/functionSeconds").asDouble()).isGreaterThan(1.3);
      assertThat(cli.err()).containsPattern("took .* s, with .* s of function time; cost");
      assertThat(folder.resolve("report.html"))
          .content()
          .contains("data-chart=\"Timelines\"", "Timeline of the 8 calls");
    }
  }

  @Test
  void theWindowRespectsTheOpenFileLimit() throws Exception {
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      Cli ping =
          Spawned.start(
                  folder,
                  "ulimit -n 400",
                  endpoint.clientEnvironment(),
                  "ping --calls 500 --sleep 1s")
              .finish();
      assertThat(ping.err()).contains("501 calls, 0 retried");
      assertThat(endpoint.peakInFlight()).isLessThan(400);
    }
  }

  @Test
  void doctorPassesAHealthyFunction() throws IOException {
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      JsonNode doctor = Cli.json("doctor --endpoint-url", endpoint.uri());
      assertThat(doctor.findValuesAsString("name"))
          .containsExactly("region", "credentials", "quota", "settings", "build", "JIT");
      assertThat(doctor.findValuesAsString("verdict")).containsOnly("ok");
    }
  }

  @Test
  void doctorGivesARemedyForEachFinding() throws IOException {
    FaultScript old =
        call ->
            call.run()
                .withBody(
                    call.run()
                        .body()
                        .replace("\"build\":\"", "\"build\":\"old")
                        .replace("\"fullJit\":true", "\"fullJit\":false"));
    try (Endpoint endpoint = new Endpoint(FUNCTION, old, 0, Conditions.INSTANT.withQuota(10))) {
      Cli doctor = Cli.run("doctor --endpoint-url", endpoint.uri());
      assertThat(doctor.status()).isEqualTo(1);
      assertThat(doctor.out())
          .containsSubsequence("Service Quotas", "runs build old", "Redeploy", "C1", "Redeploy");
      assertThat(Cli.run("doctor --function nope --endpoint-url", endpoint.uri()).out())
          .contains("nope in us-east-1", "does not exist");
    }
  }

  @Test
  void doctorBlamesTheNetworkWhenTheEndpointIsDown() {
    assertThat(Cli.run("doctor --endpoint-url http://127.0.0.1:9").out())
        .contains("there is no connection")
        .doesNotContain("Allow lambda");
  }

  @Test
  @Execution(ExecutionMode.CONCURRENT)
  void doctorSaysThatItWaitsAndThenThatTheFunctionHangs() throws IOException {
    FaultScript hanging =
        call -> {
          Thread.sleep(Duration.ofMinutes(5));
          return call.run();
        };
    try (Endpoint endpoint = new Endpoint(FUNCTION, hanging)) {
      Cli doctor = Cli.run("doctor --endpoint-url", endpoint.uri());

      assertThat(doctor.err()).startsWith("Waiting up to 15 s");
      assertThat(doctor.out()).contains("hangs");
      assertThat(endpoint.calls()).isEqualTo(1);
    }
  }

  @Test
  void missingSettingsAreNamedWithTheirRemedy() throws Exception {
    Cli doctor = Spawned.start(folder, "", Map.of(), "doctor").finish();
    assertThat(doctor.out())
        .contains("no AWS region is set. Pass --region", "no AWS credentials were found");

    Cli ping = Cli.run("ping --profile no-such-profile");
    assertThat(ping.status()).isEqualTo(1);
    assertThat(ping.err())
        .contains("the AWS profile no-such-profile gives no credentials", "aws configure");
  }

  @Test
  void credentialsThatRunOutStopTheRunForFree() throws Exception {
    Path login = folder.resolve("login.sh");
    Files.writeString(
        login,
        "test -e expired && exit 1\necho '{\"Version\": 1, \"AccessKeyId\": \"a\", \"SecretAccessKey\": \"b\", \"Expiration\": \"2000-01-01T00:00:00Z\"}'");
    Files.writeString(
        folder.resolve("config"), "[profile sso]\ncredential_process = sh login.sh\n");
    FaultScript expiring =
        call -> {
          Files.writeString(folder.resolve("expired"), "");
          Thread.sleep(Duration.ofSeconds(2));
          return call.run();
        };
    try (Endpoint endpoint = new Endpoint(FUNCTION, expiring)) {
      Map<String, String> environment = new HashMap<>(endpoint.clientEnvironment());
      environment.put("AWS_CONFIG_FILE", "config");
      Cli ping = Spawned.start(folder, "", environment, "ping --profile sso --json").finish();
      assertThat(ping.err()).contains("the AWS profile sso gives no credentials", "aws sso login");
      assertThat(ping.json().at("/cost/estimatedCalls").asInt()).isZero();
    }
  }

  @Test
  void pingRefusesToSleepPastTheTimeout() throws IOException {
    try (Endpoint endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS)) {
      Cli ping = Cli.run("ping --sleep 31s --endpoint-url", endpoint.uri());
      assertThat(ping.status()).isEqualTo(2);
      assertThat(ping.err()).contains("timeout of 30 s");
      assertThat(endpoint.calls()).isEqualTo(1);
    }
  }

  @Test
  void twoSizesThatLookLikeOneNumberAreRefused() {
    assertThat(Cli.run("ping --backend local --calls 100,900").refusal())
        .contains("one size or two");
  }

  /** Holds the calls after the probe until so many are open. */
  private static FaultScript gathering(int calls) {
    CountDownLatch open = new CountDownLatch(calls);
    return call -> {
      if (call.number() > 0) {
        open.countDown();
        if (!open.await(30, TimeUnit.SECONDS)) {
          throw new IOException("too few calls came");
        }
      }
      return call.run();
    };
  }
}
