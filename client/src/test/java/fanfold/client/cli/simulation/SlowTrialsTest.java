package fanfold.client.cli.simulation;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import fanfold.client.backend.Cloud;
import fanfold.client.cli.Cli;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.backend.Fixtures;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.client.study.Study;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function.Invocation;
import fanfold.loopback.InProcessFunction;
import fanfold.loopback.Response;
import fanfold.loopback.Template;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** A model whose trials sleep, on a loopback endpoint that runs any number of calls at once. */
class SlowTrialsTest {
  private static final String MODEL =
      """
      static final Parameter<Integer> MILLIS = Parameter.whole("millis", "", 0, 0, 99_000);
      static final Parameter<Integer> THERE = Parameter.whole("there", "Millis in the function", 0, 0, 99_000);
      static final Parameter<Double> STATED = Parameter.real("stated", "", 0, 0, 1000);
      static final Parameter<Integer> NUMBERS = Parameter.whole("numbers", "", 1, 1, 99);
      static final Parameter<Integer> A = Parameter.whole("a", "", 0, 0, 99);
      public List<Parameter<?>> parameters() { return List.of(MILLIS, THERE, STATED, NUMBERS, A); }
      public OptionalDouble secondsPerTrial(List<Settings> all) { return OptionalDouble.of(all.get(0).get(STATED)); }
      public Trial setUp(Settings settings, Sheet sheet) {
        List<Sheet.Total> numbers = new ArrayList<>();
        for (int i = 0; i < settings.get(NUMBERS); i++) { numbers.add(sheet.number("x" + i)); }
        boolean there = Thread.currentThread().getName().equals("worker");
        int millis = settings.get(MILLIS) + (there ? settings.get(THERE) : 0);
        return draws -> {
          try { if (millis > 0) Thread.sleep(millis); } catch (InterruptedException e) { throw new IllegalStateException(e); }
          numbers.forEach(x -> x.add((1 + settings.get(A)) * draws.normal()));
        };
      }
      """;

  @TempDir static Path shared;
  private static Path jar;

  @TempDir Path folder;

  @BeforeAll
  static void build() throws IOException {
    jar = Jars.of(shared.resolve("slow.jar"), Map.of("slow", MODEL));
  }

  @Test
  void everyTrialGetsACallOfItsOwnWithTheLocalResult() throws IOException {
    Cli run = onLambda(30, "millis=1500 --trials 40");

    assertThat(run.err())
        .containsPattern("Timed on Lambda: 1.\\d s a trial. Expect about 40 calls");
    assertThat(run.json().at("/calls/sent").asInt()).isEqualTo(40);
    assertThat(run.json().at("/calls/peakInFlight").asInt()).isEqualTo(40 - 4);
    assertThat(run.json().get("results")).isEqualTo(atOnce("--trials 40").get("results"));
  }

  @Test
  void aLocalRunOfLessThanABlockUsesEveryThread() throws IOException {
    Cli.json("run slow millis=100 --trials 8 --threads 4 --jar", jar, "--out", folder);

    assertThat(Files.readString(folder.resolve("journal.jsonl")))
        .contains("thread-1", "thread-2", "thread-3", "thread-4");
  }

  @Test
  void aStatedSpeedThatIsFarTooSlowIsNotBelieved() throws IOException {
    Cli run = onLambda(30, "millis=1 stated=100 --trials 2000");

    assertThat(run.status()).as(run.err()).isZero();
  }

  @Test
  void neitherIsOneThatIsFarTooQuick() throws IOException {
    Cli run = onLambda(30, "millis=100 stated=0.0001 --trials 10M");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.json().at("/calls/sent").asInt()).isZero();
  }

  @Test
  void aRunThatProvesTooDearOnLambdaStopsThere() throws IOException {
    Cli run = onLambda(30, "there=600 --trials 100k");

    assertThat(run.status()).isEqualTo(3);
    assertThat(run.err())
        .containsPattern(
            "stopped after timing it on Lambda: the work should cost about \\$1\\.[3-9]");
    assertThat(run.json().at("/cost/usd").asDouble()).isLessThan(0.001);
  }

  @Test
  void soDoesASearchWhoseFirstRoundsAreTooSmallToTell() throws IOException {
    try (Endpoint endpoint =
        new Endpoint(new InProcessFunction(Fixtures.TEMPLATE), FaultScript.FAULTLESS)) {
      Cli search =
          Cli.run(
              "search slow there=50 a=0..99 --minimise x0 --trials 900 --seed 1 --backend lambda --max-cost 0.0008 --json --jar",
              jar,
              "--endpoint-url",
              endpoint.uri());

      assertThat(search.err()).contains("stopped after timing it on Lambda");
    }
  }

  @Test
  void aTrialThatOutlastsTheTimeoutIsNeverSentWideAndItsCallsAreReported() throws IOException {
    Cli run = onLambda(3, "millis=9000 --trials 900");

    assertThat(run.err())
        .containsPattern("trial \\d+ of slow")
        .contains("deploy --timeout 9", "went to 4 wasted calls");
    // An empty call has checked the function's build.
    assertThat(run.json().at("/calls/sent").asInt()).isEqualTo(4 + 1);
    assertThat(run.json().at("/cost/wastedUsd").asDouble())
        .isCloseTo(run.json().at("/cost/usd").asDouble(), withinPercentage(2));
  }

  @Test
  void timingSlowCandidatesLeavesTheirLaterTrialsTogether() throws IOException {
    Cli run = onLambda(30, "millis=1300 --vary a=1,2,3 --trials 20");

    // Two trials are timed in two calls each.
    assertThat(run.json().at("/calls/sent").asInt()).isEqualTo(4 + 18);
  }

  @Test
  void oneTimingCallThatOutlastsTheTimeoutIsEnoughToStop() throws IOException {
    FaultScript late =
        call -> {
          if (!call.payload().contains("\"skip\":2,")) {
            return call.run();
          }
          Thread.sleep(Duration.ofSeconds(2));
          String overrun = "block 0, from trial 2 to 2, was still running after 29700 ms";
          return Response.of(
              Invocation.error("fanfold.lambda.BlockOverrun", overrun, Duration.ofSeconds(30)),
              Fixtures.TEMPLATE);
        };
    try (Endpoint endpoint = new Endpoint(new InProcessFunction(Fixtures.TEMPLATE), late)) {
      Cli run =
          Cli.run(
              "run slow millis=1300 --trials 900 --backend lambda --jar",
              jar,
              "--endpoint-url",
              endpoint.uri());

      assertThat(run.err()).contains("trial 2 of slow");
      assertThat(endpoint.calls()).isEqualTo(4);
    }
  }

  @Test
  void aRefusedRunIsNotPricedWithTheNextOfItsSession() throws IOException {
    Study study = Study.of(jar, "slow", 1).with("millis", 20);
    try (Endpoint endpoint =
            new Endpoint(new InProcessFunction(Fixtures.TEMPLATE), FaultScript.FAULTLESS);
        Session session = study.open(new Venue.Lambda(Cloud.DEFAULT.at(endpoint.uri()), 1))) {
      assertThatThrownBy(() -> study.run(session, 1_000_000_000))
          .isInstanceOf(RunStoppedException.AtCostCap.class);

      assertThat(study.run(session, 10).getFirst().tally().trials()).isEqualTo(10);
    }
  }

  @Test
  void candidatesThatOutlastTheTimeoutTogetherAreComparedInGroups() throws IOException {
    String compare = "--vary a=1,2,3,4,5,6,7 --trials 6";
    Cli run = onLambda(3, "millis=600 " + compare);

    assertThat(run.json().at("/calls/wasted").asInt()).isZero();
    assertThat(run.json().get("fingerprint")).isEqualTo(atOnce(compare).get("fingerprint"));
  }

  @Test
  void aReplyOverSixMegabytesIsSplitAndTheJournalKeepsOnlyTheSum() throws IOException {
    String values = IntStream.range(0, 50).mapToObj(String::valueOf).collect(joining(","));
    String wide = "numbers=2 --report x0.p99,x1.p99 --trials 4000 --vary a=" + values;
    Cli run = onLambda(30, wide + " --batches 1");
    JsonNode local =
        Cli.json(
            "run slow --seed 1 --batches 40 " + wide.replace("4000", "8000") + " --jar",
            jar,
            "--out",
            shared.resolve("wide"));

    assertThat(run.json().at("/calls/wasted").asInt()).isEqualTo(1);
    assertThat(run.json().get("results")).isEqualTo(atOnce(wide).get("results"));
    // Written out, each of the 800,000 values takes over 15 bytes.
    assertThat(Files.size(shared.resolve("wide/journal.jsonl"))).isLessThan(3_000_000);
    Files.delete(shared.resolve("wide/result.json"));
    Files.delete(shared.resolve("wide/study-result.json"));
    assertThat(Cli.json("resume", shared.resolve("wide")).get("results"))
        .isEqualTo(local.get("results"));
    assertThat(Files.readString(shared.resolve("wide/journal.jsonl")).split("settled", -1))
        .hasSize(40 + 1);
  }

  @Test
  void aPrecisionSaysWhenItsFloorTakesLong() throws IOException {
    Cli run = onLambda(30, "millis=1000 --precision 0.5 --max-cost 0.1");

    assertThat(run.err()).contains("plays at least 100,000 trials", "--min-trials");
    assertThat(Cli.run("run slow --precision 0.5 --jar", jar).err()).doesNotContain("--min-trials");
  }

  @Test
  void checkPlaysFewSlowTrialsAndShowsItsProgress() {
    Cli check = Cli.run("check slow millis=50 --jar", jar);

    assertThat(check.status()).isZero();
    assertThat(check.err()).contains("% done");
  }

  private Cli onLambda(int timeoutSeconds, String words) throws IOException {
    Template template = Fixtures.TEMPLATE.withTimeout(Duration.ofSeconds(timeoutSeconds));
    try (Endpoint endpoint = new Endpoint(new InProcessFunction(template), FaultScript.FAULTLESS)) {
      return Cli.run(
          "run slow --seed 1 --json --backend lambda " + words + " --jar",
          jar,
          "--endpoint-url",
          endpoint.uri(),
          "--out",
          folder);
    }
  }

  /** The same draws, without the sleep and in one batch. */
  private static JsonNode atOnce(String words) {
    return Cli.json("run slow --seed 1 --batches 1 " + words + " --jar", jar);
  }
}
