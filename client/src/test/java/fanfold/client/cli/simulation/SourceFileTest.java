package fanfold.client.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.backend.Cloud;
import fanfold.client.cli.Cli;
import fanfold.client.internal.backend.Fixtures;
import fanfold.client.run.Venue;
import fanfold.client.study.Study;
import fanfold.core.Simulation;
import fanfold.core.TrialValue;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.InProcessFunction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Models that are run from their source files, and their single trials. */
class SourceFileTest {
  private static final String MODEL =
      """
      package games;
      import fanfold.core.*;
      import java.util.List;
      public final class Count implements Model {
        static final Parameter<Integer> BONUS = Parameter.whole("bonus", "", %s, 0, 9);
        public String name() { return "count"; }
        public List<Parameter<?>> parameters() { return List.of(BONUS); }
        public Trial setUp(Settings settings, Sheet sheet) {
          Sheet.Total luck = sheet.number("luck");
          Sheet.Total number = sheet.number("number");
          return draws -> { luck.add(draws.normal() + settings.get(BONUS)); number.add(sheet.trial()); };
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void twoFilesWithOneClassNameAreComparedOnEitherBackendAndResumedWithoutThem()
      throws IOException {
    Path old = Files.writeString(folder.resolve("Count.java"), MODEL.formatted(1));
    Path edited =
        Files.writeString(
            folder.resolve("Count2.java"), "\uFEFF" + MODEL.formatted(3).replace("\n", "\r\n"));
    JsonNode here =
        Cli.json("run --seed 1 --trials 500", old, edited, "--out", folder.resolve("run"));

    assertThat(here.at("/comparison/difference/mean").asDouble()).isCloseTo(2, within(1e-9));
    try (Endpoint endpoint =
        new Endpoint(new InProcessFunction(Fixtures.TEMPLATE), FaultScript.FAULTLESS)) {
      assertThat(
              Cli.json(
                      "run --seed 1 --trials 500 --backend lambda",
                      old,
                      edited,
                      "--endpoint-url",
                      endpoint.uri())
                  .get("fingerprint"))
          .isEqualTo(here.get("fingerprint"));
    }
    assertThat(Cli.json("check --blocks 2", old, edited).get("ok").asBoolean()).isTrue();
    Files.delete(edited);
    assertThat(
            Cli.json("resume --trials 600", folder.resolve("run"))
                .at("/results/1/measures/number/mean")
                .asDouble())
        .isEqualTo(299.5);
  }

  @ParameterizedTest
  @CsvSource({"--trials 5000 --batches 7", "--precision 0.05 --min-trials 1000"})
  void theCommandOfAnExtremeTrialReplaysIt(String length) throws IOException {
    Path file = Files.writeString(folder.resolve("Count.java"), MODEL.formatted(0));
    JsonNode lowest =
        Cli.json("run " + file + " bonus=2 --seed 4 " + length).at("/extremeTrials/0");
    JsonNode replayed =
        Cli.json(lowest.get("command").asString().replaceFirst("fanfold ", ""))
            .at("/results/0/values");

    assertThat(replayed.get("luck").asDouble())
        .isEqualTo(lowest.get("value").asDouble())
        .isLessThan(2 - 2.5);
    assertThat(replayed.get("number").asLong()).isEqualTo(lowest.get("trial").asLong());
  }

  @Test
  void theExtremeTrialsAreThoseThatReplayingEveryTrialShows() throws IOException {
    Study study =
        Study.ofSource(1, Files.writeString(folder.resolve("Count.java"), MODEL.formatted(0)));
    List<TrialValue> all =
        LongStream.range(0, 200)
            .mapToObj(
                trial ->
                    new TrialValue(trial, study.replay(trial).getFirst().estimate("luck").mean()))
            .sorted(Comparator.comparingDouble(TrialValue::value))
            .toList();

    assertThat(study.run(200).getFirst().extremeTrials("luck"))
        .isEqualTo(Stream.of(0, 1, 2, 197, 198, 199).map(all::get).toList());
  }

  @Test
  void aTrialThatThrowsIsNamed() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("Count.java"),
            MODEL.formatted(0).replace("add(sheet.trial())", "add(1 / (sheet.trial() - 2700))"));

    assertThat(Cli.run("run --seed 5", file).err())
        .contains("Count.java:11", "--seed 5 --replay run:2700");
    assertThat(Cli.run("run --seed 5 --replay run:2700", file).err()).contains("by zero");
  }

  @Test
  void aModelOfAJavaProgramTravelsWithItsClasses() throws IOException {
    Simulation model = Study.of(Jars.QUEUE, "queue", 1).simulation();
    try (Endpoint endpoint =
        new Endpoint(new InProcessFunction(Fixtures.TEMPLATE), FaultScript.FAULTLESS)) {
      assertThat(
              Study.of(model, 1).on(new Venue.Lambda(Cloud.DEFAULT.at(endpoint.uri()), 1)).run(100))
          .isEqualTo(Study.of(model, 1).run(100));
    }
  }

  @Test
  void aFileThatIsNoModelIsRefusedWithItsLine() throws IOException {
    assertThat(
            Cli.run("run", Files.writeString(folder.resolve("A.java"), MODEL.formatted("nope")))
                .refusal())
        .contains("A.java:5: cannot find symbol");
    assertThat(
            Cli.run("run", Files.writeString(folder.resolve("B.java"), "public class B {}"))
                .refusal())
        .contains("no public class that implements");
    assertThat(Cli.run("run Nope.java").refusal()).contains("no file Nope.java");
  }
}
