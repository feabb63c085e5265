package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.internal.backend.Fixtures;
import fanfold.client.run.Session;
import fanfold.client.run.Venue;
import fanfold.client.stats.Estimate;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.internal.SimulationJar;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.SandboxPool;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The jar that {@code examples/queue} builds. */
class ExampleTest {
  private static final String RUN = "run queue --seed 7 --trials 2k --vary agents=3,4";

  @TempDir Path folder;

  // With a load of 2, Erlang's C formula gives 4/9 for three agents and 4/23 for four. The mean
  // wait is that times the length of a call, over the agents to spare.
  @Test
  void theApiMatchesErlangsFormulaAndTheCommand() {
    Study study = Study.of(Jars.QUEUE, "queue", 7).vary("agents", 3, 4);
    try (Session session = study.open(new Venue.Local())) {
      List<Result> results = study.run(session, 2_000);
      assertNear(results.getFirst().estimate("queued"), 4 / 9.0);
      assertNear(results.getFirst().estimate("wait"), 8 / 9.0);
      assertNear(results.getLast().estimate("wait"), 4 / 23.0);
      assertNear(results.getLast().difference("wait").orElseThrow(), 4 / 23.0 - 8 / 9.0);
      assertThat(Cli.json(RUN + " --jar", Jars.QUEUE).get("fingerprint").asString())
          .isEqualTo(session.fingerprint());
    }
  }

  @Test
  void itPassesItsChecksAndFourAgentsCostLeast() {
    assertThat(Cli.json("check queue --blocks 2 --jar", Jars.QUEUE).findValuesAsString("verdict"))
        .containsOnly("ok");
    JsonNode found = Cli.json("search queue --seed 1 --trials 8k --population 8 --jar", Jars.QUEUE);
    assertThat(found.at("/best/variant/agents").asString()).isEqualTo("4");
  }

  @Test
  void theFunctionGivesTheSameFingerprintAndTakesAChangedJarWithNoDeploy() throws IOException {
    Path changed = withEntry("other/notes.txt");
    try (Function function = new SandboxPool(Fixtures.TEMPLATE, 1);
        Endpoint endpoint = new Endpoint(function, FaultScript.FAULTLESS)) {
      String onLambda = " --batches 5 --backend lambda --endpoint-url " + endpoint.uri();
      assertThat(Cli.json(RUN + onLambda + " --jar", Jars.QUEUE).get("fingerprint"))
          .isEqualTo(Cli.json(RUN + " --jar", Jars.QUEUE).get("fingerprint"));
      assertThat(Cli.json("duel simulate --games 100" + onLambda).at("/calls/sent").asInt())
          .as("Fanfold's own simulations need no jar")
          .isPositive();

      Cli.json(RUN + onLambda + " --jar", Jars.QUEUE);
      assertThat(function.bucket().keysOf("PUT")).as("a jar is uploaded once").hasSize(1);
      assertThat(function.bucket().keysOf("GET"))
          .as("and fetched once")
          .containsOnlyOnce(SimulationJar.open(Jars.QUEUE).key());
      Cli.json(RUN + onLambda + " --jar", changed);
      assertThat(function.bucket().keysOf("PUT")).hasSize(2);
    }
  }

  @Test
  void aJarThatIsOnlyPackedAnewIsTheSameBuild() throws IOException {
    String build = SimulationJar.open(Jars.QUEUE).catalog().build();
    assertThat(SimulationJar.open(withEntry("META-INF/maven/time")).catalog().build())
        .isEqualTo(build);
    assertThat(Fixtures.CATALOG.build()).isNotEqualTo(build);
  }

  private Path withEntry(String name) throws IOException {
    Path copy = Files.copy(Jars.QUEUE, folder.resolve("changed.jar"));
    try (FileSystem entries = FileSystems.newFileSystem(copy)) {
      Files.createDirectories(entries.getPath(name).getParent());
      Files.writeString(entries.getPath(name), "text");
    }
    return copy;
  }

  private static void assertNear(Estimate estimate, double truth) {
    assertThat(Math.abs(estimate.mean() - truth)).isLessThan(2 * estimate.margin());
    assertThat(estimate.margin()).isLessThan(Math.abs(truth) / 10);
  }
}
