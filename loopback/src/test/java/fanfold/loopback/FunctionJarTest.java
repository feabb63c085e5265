package fanfold.loopback;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.core.Simulation;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.Ping;
import fanfold.core.internal.Reply;
import fanfold.core.internal.TimeLimits;
import fanfold.core.internal.Wire;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.Collections;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The built jar, run by AWS's runtime interface client as the template describes it. */
class FunctionJarTest {
  private static final Path FILE = Path.of("../template.yaml");
  private static final Template TEMPLATE = Template.read(FILE);
  private static final String REQUEST =
      """
      {"simulation": "ping", "parameters": {}, "candidates": [{}], "paired": false,
       "seed": "-9007199254740993", "phase": "eval", "firstBlock": 0, "trials": 3}
      """;

  @AutoClose private static final Function FUNCTION = new SandboxPool(TEMPLATE, 1);

  @AutoClose
  private static final Function HTTP_FUNCTION =
      new SandboxPool(Template.read(FILE, "HttpFunction"), 1);

  @Test
  void hasTheClientsBuildAndTheFullJit() throws Exception {
    Reply reply = replyIn(FUNCTION.invoke(REQUEST).orElseThrow().body());
    assertThat(reply.host().build()).isEqualTo(Catalog.installed().build());
    assertThat(reply.host().fullJit()).isTrue();
    assertThat(reply.batch())
        .isEqualTo(Wire.keyOf(Wire.readRequest(REQUEST.getBytes(UTF_8)).batch()));
  }

  @Test
  void theRuntimesOwnJitLimitOutranksTheTemplatesVariable() throws Exception {
    try (Function plain = new SandboxPool(TEMPLATE.withoutSnapStart(), 1)) {
      assertThat(replyIn(plain.invoke(REQUEST).orElseThrow().body()).host().fullJit()).isFalse();
    }
  }

  @Test
  void runtimeClientsThatStartTogetherDoNotCrashEachOther() throws Exception {
    try (Function pool = new SandboxPool(TEMPLATE.withoutSnapStart(), 6);
        ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
      Callable<Function.Invocation> call = () -> pool.invoke(REQUEST).orElseThrow();
      for (Future<Function.Invocation> each : threads.invokeAll(Collections.nCopies(6, call))) {
        assertThat(each.get().failed()).as(each.get().body()).isFalse();
      }
    }
  }

  @Test
  void returnsTheBlocksThatItFinishedBeforeItsDeadline() throws Exception {
    try (Function shortTimeout = new SandboxPool(TEMPLATE.withTimeout(Duration.ofSeconds(3)), 1)) {
      String endless =
          Wire.write(Batch.of(Ping.NAME, Ping.parameters(Duration.ofMillis(400)), 0, "test", 1000));
      Reply reply = replyIn(shortTimeout.invoke(endless).orElseThrow().body());
      assertThat(reply.tallies().getFirst().trials()).isBetween(1L, 7L);
      assertThat(reply.host().cold()).isTrue();
    }
  }

  @Test
  void givesUpABlockAtTheCallsTimeLimitAndEndsItsProcess() throws Exception {
    try (Sandbox sandbox = new Sandbox(TEMPLATE, new Bucket())) {
      Batch stuck =
          Batch.of(Ping.NAME, Ping.parameters(Duration.ofMinutes(10)), 0, "test", 9)
              .withRange(5, 1);

      Function.Invocation overrun =
          sandbox.invoke(Wire.withLimits(Wire.write(stuck), new TimeLimits(100, 2000)));

      assertThat(overrun.body())
          .contains("BlockOverrun", "block 5, from trial 0 to 0, was still running after 2000 ms");
      assertThat(sandbox.invoke(REQUEST).body()).contains("Runtime.ExitError");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "trials": 3      | "trials": 0                | trials must be from 1 to
          "trials": 3      | "trials": 2.5              | not a valid Batch
          "trials": 3      | "trials": 3, "trials": 4   | Duplicate
          "trials": 3      | "trials": 3, "trails": 4   | unknown field 'trails'
          "trials": 3}     | "trials": 3} {}            | Trailing
          "paired": false, | ``                         | paired
          "parameters": {} | "parameters": null         | parameters
          [{}]             | [null]                     | candidates
          [{}]             | []                         | the number of candidates
          [{}]             | [{"slep": "1"}]            | did you mean 'sleep'?
          "ping"           | "sushi"                    | did you mean 'sushi-go'?
          "ping"           | "sushi-go"                 | the order names no card
          """)
  void bothHandlersNameWhatIsWrong(String right, String wrong, String cause) throws Exception {
    String request = REQUEST.replace(right, wrong);
    Function.Invocation invoked = FUNCTION.invoke(request).orElseThrow();
    assertThat(invoked.failed()).isTrue();
    assertThat(invoked.body()).contains("fanfold.core.BadInput", cause);

    JsonNode response = post(request, false);
    assertThat(response.get("statusCode").asInt()).isEqualTo(400);
    assertThat(response.get("body").asString()).contains(cause);
  }

  @Test
  void theHttpHandlerTakesPlainAndBase64Bodies() throws Exception {
    String encoded = Base64.getEncoder().encodeToString(REQUEST.getBytes(UTF_8));
    for (JsonNode response : new JsonNode[] {post(REQUEST, false), post(encoded, true)}) {
      assertThat(response.get("statusCode").asInt()).isEqualTo(200);
      assertThat(replyIn(response.get("body").asString()).tallies().getFirst().trials())
          .isEqualTo(3);
    }
    assertThat(post("", false).get("statusCode").asInt()).isEqualTo(400);
  }

  @Test
  void everyWarmUpIsAValidBatchAndTheyCoverTheNamedRules() throws Exception {
    for (Simulation simulation : Catalog.installed().simulations()) {
      for (Map<String, String> parameters : simulation.warmUps()) {
        Function.Invocation played =
            FUNCTION
                .invoke(Wire.write(Batch.of(simulation.name(), parameters, 0, "test", 1)))
                .orElseThrow();
        assertThat(played.failed()).as(played.body()).isFalse();
      }
    }
    assertThat(Catalog.installed().named("sushi-go").warmUps())
        .extracting(parameters -> parameters.get("rules"))
        .contains("fourteen", "original", "party:my-first-meal", "party:dinner-for-two");
  }

  @Test
  void holdsNothingOfTheClientOrTheLoopback() throws Exception {
    try (ZipFile jar = new ZipFile(TEMPLATE.jar().toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName))
          .contains("fanfold/lambda/BatchHandler.class")
          .noneMatch(
              name ->
                  name.matches(
                      ".*(netty|jenetics|picocli|awssdk/(crt|services/lambda)/|loopback|fanfold/client).*"));
    }
  }

  private static JsonNode post(String body, boolean base64) throws InterruptedException {
    String event = Json.object("version", "2.0", "body", body, "isBase64Encoded", base64);
    Function.Invocation invocation = HTTP_FUNCTION.invoke(event).orElseThrow();
    assertThat(invocation.failed()).as(invocation.body()).isFalse();
    return JsonMapper.shared().readTree(invocation.body());
  }

  private static Reply replyIn(String json) {
    return Wire.read(json.getBytes(UTF_8), Reply.class);
  }
}
