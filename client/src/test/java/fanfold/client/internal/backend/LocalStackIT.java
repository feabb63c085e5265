package fanfold.client.internal.backend;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.Archive;
import fanfold.client.backend.Cloud;
import fanfold.client.cli.Cli;
import fanfold.client.internal.rounds.Batches;
import fanfold.client.run.Venue;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Wire;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The archive, deployed by the real SAM CLI to the real LocalStack. */
@EnabledIfSystemProperty(
    named = "localstack",
    matches = "true",
    disabledReason = "run with scripts/test --localstack")
class LocalStackIT extends BackendContract {
  private static final String SEARCH = "sushi search --seed 1 --games 3M";
  private static final String QUEUE =
      "fanfold run queue --jar 'my queue.jar' --seed 1 --trials 2k --json";

  @TempDir static Path folder;
  @AutoClose private static RunningLocalStack localStack;
  private static Archive archive;
  private static Cli deployed;

  @BeforeAll
  static void deploy() throws Exception {
    archive = Archive.unpackedIn(folder);
    localStack = RunningLocalStack.start(archive);
    deployed = run("fanfold deploy");
  }

  @Override
  Venue venue() {
    return new Venue.Lambda(Cloud.DEFAULT.at(localStack.uri()), 1);
  }

  @Test
  void deployEndsWithADoctorCommandThatPasses() throws Exception {
    String next =
        deployed.out().lines().filter(line -> line.contains(" doctor ")).findFirst().orElseThrow();

    assertThat(run(next).out())
        .startsWith("Ready")
        .contains("on LocalStack")
        .doesNotContain("warn", "Allow lambda");
  }

  @Test
  void aSearchHasTheLocalFingerprintAlsoUnderThrottling() throws Exception {
    JsonNode local = Cli.json(SEARCH).get("fingerprint");
    String search = "fanfold " + SEARCH + " --backend lambda --json";

    assertThat(run(search).json().get("fingerprint")).isEqualTo(local);

    JsonNode throttled = run(search + " --concurrency 12 --batches 12").json();
    assertThat(throttled.get("fingerprint")).isEqualTo(local);
    assertThat(throttled.at("/calls/throttled").asInt()).isPositive();
  }

  @Test
  void aPlainSamDeployOpensTheHttpDoor() throws Exception {
    String out =
        run("cd \"$home\" && sam deploy --stack-name plain --parameter-overrides HttpDoor=true")
            .out();
    Matcher url =
        Pattern.compile("http://(\\w+\\.lambda-url\\S+?)/")
            .matcher(out.replaceAll("\\s+\n\\s*(?=\\S+/)", ""));
    assertThat(url.find()).as(out).isTrue();
    Batch batch = Batches.of(Fixtures.sushi(1, 1000, false));

    String answer = localStack.send("POST", url.group(1), "/", Wire.write(batch));

    assertThat(answer).startsWith("HTTP/1.1 200").contains(Wire.write(Fixtures.CATALOG.run(batch)));
    assertThat(localStack.send("POST", url.group(1), "/", "{}")).startsWith("HTTP/1.1 400");
    assertThat(run("fanfold doctor --function plain:live").out()).startsWith("Ready");
  }

  @Test
  void aJarNeedsNoSecondDeployAndUndeployRemovesOnlyItsOwnStack() throws Exception {
    localStack.send("PUT", "s3.localhost", "/mine", "");
    String deploy = "fanfold deploy --s3-bucket mine --stack-name ";
    String queue = QUEUE + " --backend lambda --function own:live";
    run(deploy + "other");
    run(deploy + "own");
    assertThat(run(queue).json().get("fingerprint"))
        .isEqualTo(run(QUEUE).json().get("fingerprint"));

    assertThat(localStack.send("GET", "s3.localhost", "/", "")).contains("own-uploads");
    assertThat(run("fanfold undeploy --stack-name own").out())
        .contains("versioned", "fanfold-stack-own/");
    assertThat(attempt(queue).err()).contains("does not exist");
    assertThat(localStack.send("GET", "s3.localhost", "/", "")).doesNotContain("own-uploads");
    assertThat(localStack.send("GET", "s3.localhost", "/mine", ""))
        .contains("fanfold-stack-other/")
        .doesNotContain("fanfold-stack-own/");
  }

  @Test
  void deployAndRunsAgreeOnTheRegionAndTheChoicesReachTheFunction() throws Exception {
    // On its own, SAM would take the second variable and the SDK the first.
    String regions = "AWS_REGION=eu-west-1 AWS_DEFAULT_REGION=us-west-2 ";

    assertThat(
            run(regions
                    + "fanfold deploy --stack-name abroad --architecture x86_64 --no-snap-start --timeout 45")
                .out())
        .contains("--region eu-west-1 --function abroad:live");

    assertThat(run(regions + "fanfold doctor --function abroad:live").out())
        .startsWith("Ready")
        .contains("x86_64", "45 s timeout");
  }

  @Test
  void aStaticProgramAndItsEditRunWithNoDeployButThisMachinesPythonDoesNot() throws Exception {
    String source = Path.of("../examples/solver/solver.c").toAbsolutePath().toString();
    String solver = "fanfold run --program './solver {seed}' --trials 8 --seed 1 --json";
    Set<JsonNode> fingerprints = new HashSet<>();
    for (String edit : List.of("", "s/CITIES = 200/CITIES = 90/")) {
      run("sed '%s' '%s' | cc -O2 -static -o solver -x c - -lm".formatted(edit, source));
      JsonNode there = run(solver + " --backend lambda").json().get("fingerprint");
      assertThat(there).isEqualTo(run(solver).json().get("fingerprint"));
      fingerprints.add(there);
    }

    assertThat(fingerprints).hasSize(2);
    assertThat(
            attempt(
                    "fanfold run --program 'sh -c \"python3 -V && echo 1\"' --trials 2 --backend lambda")
                .err())
        .containsPattern("python3: .*not found");
  }

  @Test
  void aGameGetsTheSameBalanceReportThere() throws Exception {
    String balance =
        "fanfold balance '%s' --games 200 --player mcts:30 --seed 1 --json"
            .formatted(Path.of("../examples/games/Tricks.java").toAbsolutePath());
    assertThat(run(balance + " --backend lambda").json().get("fingerprint"))
        .isEqualTo(run(balance).json().get("fingerprint"));
  }

  @Test
  void theScriptRunsOneCommandWithItsJar() throws Exception {
    assertThat(
            archive
                .run(Map.of(), "fanfold-localstack " + QUEUE + " --backend lambda")
                .json()
                .get("fingerprint"))
        .isEqualTo(run(QUEUE).json().get("fingerprint"));
  }

  private static Cli run(String command) throws Exception {
    return archive.run(localStack.environment(), command);
  }

  private static Cli attempt(String command) throws Exception {
    return archive.start(localStack.environment(), command).finish();
  }

  @Test
  void samHasNotLookedForANewerVersion() {
    Path settings = Path.of(localStack.environment().get("__SAM_CLI_APP_DIR"), "metadata.json");
    // A look would have set this to the present.
    assertThat(JsonMapper.shared().readTree(settings).get("lastVersionCheck").asDouble())
        .isGreaterThan((double) Instant.now().getEpochSecond());
  }
}
