package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.client.backend.Cloud;
import fanfold.client.cli.Cli;
import fanfold.client.internal.backend.Fixtures;
import fanfold.client.run.Venue;
import fanfold.client.study.Program;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.TrialRecord;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import fanfold.core.internal.ContentStore;
import fanfold.core.internal.Wire;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.SandboxPool;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Outside programs, in the function's real jar behind a loopback endpoint. */
@EnabledOnOs(OS.LINUX)
class ProgramOnLambdaTest {
  @AutoClose private static final Function FUNCTION = new SandboxPool(Fixtures.TEMPLATE, 1);
  @AutoClose private static Endpoint endpoint;

  @TempDir Path folder;

  @BeforeAll
  static void serve() throws IOException {
    endpoint = new Endpoint(FUNCTION, FaultScript.FAULTLESS);
  }

  @Test
  void itGivesTheLocalResultAndAnEditUploadsOnlyWhatChanged() throws IOException {
    Files.writeString(Files.createDirectories(folder.resolve("work/lib")).resolve("bonus"), "100");
    Files.writeString(folder.resolve("factor"), "2");
    Files.writeString(Files.createDirectory(folder.resolve("work/cases")).resolve("a"), "7");
    String body = "echo Score = $(($1 % 10 + $(cat lib/bonus) * $(cat $2) + $(cat))) length=${#3}";
    Program program =
        Program.of("./p {seed} ../factor {text}")
            .in(folder.resolve("work"))
            .including(Path.of("lib"))
            .inputs(Path.of("cases"));
    Scripts.of(folder.resolve("work/p"), body);
    Study study = Study.of(program, 1).with("text", "a b;c");

    Result there = onLambda(study).run(12).getFirst();
    assertThat(there.estimate("score")).isEqualTo(study.run(12).getFirst().estimate("score"));
    assertThat(there.estimate("score").mean()).isBetween(207.0, 216.0);
    assertThat(there.estimate("length").mean()).isEqualTo(5);

    int before = FUNCTION.bucket().keysOf("PUT").size();
    Scripts.of(folder.resolve("work/p"), body + "; echo Score = 1");
    assertThat(
            onLambda(Study.of(program, 1).with("text", "a b;c"))
                .run(2)
                .getFirst()
                .estimate("score")
                .mean())
        .isEqualTo(1);
    assertThat(FUNCTION.bucket().keysOf("PUT"))
        .as("the script and the manifest")
        .hasSize(before + 2);
    assertThat(FUNCTION.bucket().keysOf("GET"))
        .filteredOn(
            key ->
                Catalog.holding(study.simulation()).own().orElseThrow().uploads().containsKey(key))
        .hasSize(5)
        .doesNotHaveDuplicates();
  }

  @Test
  void aChildHasNoCredentialsAndNoFileThatWasNotUploaded() throws IOException {
    Files.writeString(folder.resolve("secret"), "");
    Scripts.of(
        folder.resolve("p"),
        "echo Score = $(env | grep -c AWS_) files = $(ls | wc -l); touch left-behind");
    Result result = onLambda(Study.of(Program.of("./p").in(folder), 1)).run(3).getFirst();

    assertThat(result.trials())
        .extracting(TrialRecord::values)
        .containsOnly(Map.of("score", 0.0, "files", 1.0));
    assertThat(Study.of(Program.of("./p").in(folder), 1).run(1).getFirst().estimate("score").mean())
        .isZero();
  }

  @Test
  void whatATrialWritesIntoASmallFolderReachesNoOther() throws IOException {
    Files.writeString(Files.createDirectory(folder.resolve("data")).resolve("state"), "");
    Scripts.of(folder.resolve("p"), "echo >> data/state; wc -l < data/state");
    Study study = Study.of(Program.of("./p").in(folder).including(Path.of("data")), 1);

    assertThat(onLambda(study).run(5).getFirst().estimate("score").mean()).isEqualTo(1);
  }

  @Test
  void oneWhoMayOnlyInvokeItCanChooseNeitherACommandNorAValueThatIsCode() throws Exception {
    Study study = Study.of(Program.of("sh -c 'echo {x}'"), 1);
    onLambda(study.with("x", 1)).run(1);
    String key = Catalog.holding(study.simulation()).own().orElseThrow().key();

    assertThat(invoke(key, Map.of("x", "2")).body()).contains("\"ok\"");
    assertThat(invoke(key, Map.of("x", "1; echo 2")).body()).contains(ContentStore.MISSING);
    assertThat(invoke(key, Map.of("x", "1", "program", "echo 2")).body())
        .contains("unknown program");
    assertThat(invoke("0".repeat(64), Map.of()).body()).contains(ContentStore.MISSING);
    FUNCTION.bucket().objects().put("1".repeat(64), FUNCTION.bucket().objects().get(key));
    assertThat(invoke("1".repeat(64), Map.of("x", "2")).body()).contains("does not have that hash");
  }

  @Test
  void aTrialThatHangsFailsAloneAndWastesNoCall() throws IOException {
    Path program = Scripts.of(folder.resolve("p"), "[ $1 = 7 ] && sleep 60; echo 1");
    JsonNode result =
        Cli.json(
            "run --backend lambda --trials 20 --timeout 4 --program",
            program + " {trial}",
            "--endpoint-url",
            endpoint.uri());

    assertThat(result.get("failures").findValuesAsString("status")).containsExactly("timeout");
    assertThat(result.at("/calls/wasted").asInt()).isZero();
  }

  @Test
  void whatCannotRunThereIsRefusedBeforeAnyCall() throws IOException {
    Path script =
        Files.writeString(
            Scripts.of(folder.resolve("p.py"), ""), "#!/usr/bin/env python3\nprint(1)\n");
    int calls = endpoint.calls();

    assertThatThrownBy(() -> onLambda(Study.of(Program.of(script.toString()), 1)).run(2000))
        .hasMessageContainingAll("needs python3", "--include");
    assertThatThrownBy(
            () ->
                onLambda(Study.of(Program.of("echo 1").timeout(Duration.ofMinutes(1)), 1))
                    .run(2000))
        .hasMessageContaining("deploy --timeout 65");
    assertThat(endpoint.calls()).isEqualTo(calls);
  }

  private static Function.Invocation invoke(String key, Map<String, String> parameters)
      throws InterruptedException {
    return FUNCTION
        .invoke(Wire.withCode(Wire.write(Batch.of("program", parameters, 1, "run", 1)), key))
        .orElseThrow();
  }

  private static Study onLambda(Study study) {
    return study.on(new Venue.Lambda(Cloud.DEFAULT.at(endpoint.uri()), 1));
  }
}
