package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.internal.backend.Fixtures;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.Function;
import fanfold.loopback.SandboxPool;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The jar that {@code examples/inventory} builds, with its table of demand. */
class DataAndResumeTest {
  private static final Path JAR = Path.of("../examples/inventory/target/inventory.jar");
  private static final Path DEMAND = Path.of("../examples/inventory/demand.csv");
  private static final String RUN =
      "run inventory --seed 1 --report lost.p99 --vary reorder=90,120 --jar " + JAR;

  @TempDir Path folder;

  @Test
  void anExtendedRunEqualsALongOneAndPlaysOnlyTheRestWithTheDataThatItKept() throws IOException {
    Path mine = Files.copy(DEMAND, folder.resolve("demand.csv"));
    Path run = folder.resolve("run");
    Cli.json(RUN + " --trials 1000 --out " + run, "demand=" + mine);
    int lines = Files.readAllLines(run.resolve("journal.jsonl")).size();
    Files.writeString(mine, "units\n1\n");
    assertThat(Cli.run("resume --trials 999", run).refusal()).contains("1,000 trials already");
    JsonNode extended = Cli.json("resume --trials 1500", run);
    JsonNode direct = Cli.json(RUN + " --trials 1500", "demand=" + DEMAND);
    assertThat(extended.get("results")).isEqualTo(direct.get("results"));
    assertThat(extended.get("remarks")).isEqualTo(direct.get("remarks"));
    assertThat(extended.get("fingerprint")).isEqualTo(direct.get("fingerprint"));
    assertThat(Files.readAllLines(run.resolve("journal.jsonl")).get(lines + 1))
        .as("all 1,000 trials carry over")
        .contains("\"fromTrial\":0,\"toTrial\":1000");
    assertThat(run.resolve("earlier-result.json")).content().contains("\"trials\" : 1000");
    assertThat(Cli.json("resume", run).get("trials").asInt()).isEqualTo(1500);
  }

  @Test
  void aRunWhoseDataAnotherBuildReadOtherwiseStartsOver() throws IOException {
    JsonNode clean =
        Cli.json(RUN + " --trials 640 --batches 10 --out " + folder, "demand=" + DEMAND);
    Path journal = folder.resolve("journal.jsonl");
    String misread =
        Files.readString(journal)
            .replace("\"build\":\"", "\"build\":\"old")
            .replace("\"squares\":\"", "\"squares\":\"1");
    Files.writeString(journal, misread.substring(0, misread.length() / 2));

    for (boolean first : List.of(true, false)) {
      for (String name : List.of("result.json", "result.txt", "report.html", "study-result.json")) {
        Files.delete(folder.resolve(name));
      }
      Cli resumed = Cli.run("resume --json", folder);
      assertThat(resumed.err().contains("starts over")).isEqualTo(first);
      assertThat(resumed.json().get("fingerprint")).isEqualTo(clean.get("fingerprint"));
    }
  }

  @Test
  void theFunctionFetchesTheDataAsItIsNow() throws IOException {
    Path changed =
        Files.writeString(folder.resolve("demand.csv"), Files.readString(DEMAND) + "366,7\n");
    try (Function function = new SandboxPool(Fixtures.TEMPLATE, 1);
        Endpoint endpoint = new Endpoint(function, FaultScript.FAULTLESS)) {
      String onLambda = RUN + " --trials 200 --backend lambda --endpoint-url " + endpoint.uri();
      assertThat(Cli.json(onLambda, "demand=" + DEMAND).get("results"))
          .isEqualTo(Cli.json(RUN + " --trials 200", "demand=" + DEMAND).get("results"));
      assertThat(Cli.json(onLambda, "demand=" + changed).get("results"))
          .isEqualTo(Cli.json(RUN + " --trials 200", "demand=" + changed).get("results"));
    }
  }

  @Test
  void aSearchTakesRangesAndWritesEveryCandidate() throws IOException {
    JsonNode found =
        Cli.json(
            "search inventory --seed 1 --trials 60k reorder=50..200:10 --jar",
            JAR,
            "demand=" + DEMAND,
            "--out",
            folder);
    assertThat(found.at("/best/variant/reorder").asInt() % 10).isZero();
    assertThat(found.at("/best/measures/fill/mean").asDouble()).isBetween(0.989, 0.998);
    assertThat(found.at("/remarks/0").asString()).startsWith("Read 365 rows under 'units'");
    List<String> rows = Files.readAllLines(folder.resolve("candidates.csv"));
    assertThat(rows.getFirst()).isEqualTo("step,stage,trials,reorder,shipping,target,cost,fill");
    assertThat(rows.stream().skip(1).mapToLong(row -> Long.parseLong(row.split(",", -1)[2])).sum())
        .isEqualTo(60_000);
    assertThat(Cli.run("resume --trials 1M", folder).refusal()).contains("not a search");
  }

  @Test
  void aRunSaysWhatItReadAndPassedOver() throws IOException {
    Path mine = Files.writeString(folder.resolve("may.csv"), "day,units\n1,9\n2,14\nTotal,23\n");
    String remark =
        """
        Read 2 rows under 'units' in may.csv: least 9, greatest 14.
        Passed over:
          line 4: 'Total,23'""";

    assertThat(Cli.run(RUN + " --trials 64", "demand=" + mine).out()).contains(remark);
    assertThat(Cli.json(RUN + " --trials 64", "demand=" + mine).at("/remarks/0").asString())
        .isEqualTo(remark);
  }

  @Test
  void eachVariedFileIsRemarkedOnThoughOnlyTheFunctionPlays() throws IOException {
    Path low = Files.writeString(folder.resolve("low.csv"), "units\n3\n4\n");
    Path high = Files.writeString(folder.resolve("high.csv"), "units\n30\n40\n");
    try (Function function = new SandboxPool(Fixtures.TEMPLATE, 1);
        Endpoint endpoint = new Endpoint(function, FaultScript.FAULTLESS)) {
      JsonNode result =
          Cli.json(
              "run inventory --trials 64 --backend lambda --endpoint-url " + endpoint.uri(),
              "--jar",
              JAR,
              "--vary",
              "demand=" + low + "," + high);

      assertThat(result.get("remarks"))
          .extracting(JsonNode::asString)
          .containsExactly(
              "Read 2 rows under 'units' in low.csv: least 3, greatest 4.",
              "Read 2 rows under 'units' in high.csv: least 30, greatest 40.");
    }
  }

  @Test
  void aMissingOrOversizedFileIsRefused() throws IOException {
    try (RandomAccessFile large =
        new RandomAccessFile(folder.resolve("large.csv").toFile(), "rw")) {
      large.setLength(51 << 20);
    }
    assertThat(Cli.run(RUN, "demand=" + folder.resolve("large.csv")).refusal())
        .contains("limit of 50 MB");
    assertThat(Cli.run(RUN, "demand=nope.csv").refusal()).contains("no data file nope.csv");
    assertThat(Cli.run(RUN).refusal()).contains("demand=FILE");
  }
}
