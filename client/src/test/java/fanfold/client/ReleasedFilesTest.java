package fanfold.client;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Spawned;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What people made with release 0.1.0 keeps working. Every expected value here came from that
 * release; {@code src/test/resources/released/README.md} describes the files.
 */
class ReleasedFilesTest {
  private static final Path RUNS = RunFolders.RELEASED.resolve("format-1");
  private static final Path RELEASED = Path.of("src/test/resources/released").toAbsolutePath();
  private static final Path PLUGIN = RELEASED.resolve("plugin.jar");
  private static final String UNFINISHED = "-unfinished";

  @TempDir Path folder;

  static Stream<String> finishedRuns() throws IOException {
    return storedRuns().stream().filter(name -> !name.endsWith(UNFINISHED));
  }

  static Stream<String> unfinishedRuns() throws IOException {
    return storedRuns().stream()
        .filter(name -> name.endsWith(UNFINISHED) && !name.matches(".*(search|precision).*"));
  }

  @ParameterizedTest
  @MethodSource("finishedRuns")
  void aFinishedRunOpensWithItsStoredFingerprint(String name) throws IOException {
    assertThat(fingerprintOf(resume(name))).isEqualTo(storedFingerprint(name));
    assertThat(folder.resolve("journal.jsonl"))
        .as("nothing is played again")
        .hasSameBinaryContentAs(RUNS.resolve(name).resolve("journal.jsonl"));
  }

  @ParameterizedTest
  @MethodSource("finishedRuns")
  void aFinishedRunPrintsWhatItPrintedThen(String name) throws IOException {
    resume(name);
    assertThat(Cli.run("resume", folder).out())
        .startsWith(Files.readString(RUNS.resolve(name + ".txt")));
  }

  @ParameterizedTest
  @MethodSource("unfinishedRuns")
  void anUnfinishedRunGoesOnToTheReleasedAnswer(String name) throws IOException {
    assertThat(fingerprintOf(resume(name)))
        .isEqualTo(storedFingerprint(name.replace(UNFINISHED, "")));
    assertThat(folder.resolve("result.json")).exists();
    assertThat(folder.resolve("report.html")).exists();
  }

  @Test
  void anUnfinishedRunToAPrecisionGoesOnToTheFloorOfTrials() throws IOException {
    JsonNode result = resume("run-precision-unfinished");
    assertThat(result.get("precisionReached").asBoolean()).isTrue();
    assertThat(result.get("trials").asInt()).isEqualTo(100_000);
  }

  @ParameterizedTest
  @CsvSource({
    "sushi-search-unfinished,   sushi search --games 2k",
    "search-numbers-unfinished, search darts --trials 2k --jar src/test/resources/released/plugin.jar"
  })
  void anUnfinishedSearchSaysThatItStartsOverAndKeepsItsJournal(String name, String command)
      throws IOException {
    copy(name);

    Cli resumed = Cli.run("resume --json --backend local", folder);

    assertThat(resumed.err()).contains("starts over", "The journal is kept");
    assertThat(folder.resolve("journal.jsonl"))
        .content()
        .startsWith(Files.readString(RUNS.resolve(name).resolve("journal.jsonl")));
    assertThat(fingerprintOf(resumed.json()))
        .isEqualTo(fingerprintOf(Cli.json(command + " --population 4 --seed 7")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "darts throws=2 player=Bo --vary hand=left,right | f3af6e1edf28e5af",
        "errands order=post,bank,baker,library,market    | bc77d6aa21dd2136"
      })
  void aPluginGivesTheReleasedResults(String words, String fingerprint) {
    assertThat(fingerprintOf(Cli.json("run " + words + " --trials 500 --seed 3 --jar", PLUGIN)))
        .isEqualTo(fingerprint);
  }

  @ParameterizedTest
  @ValueSource(strings = {"darts", "errands"})
  void aPluginCanBeCheckedAndSearched(String name) {
    assertThat(Cli.json("check " + name + " --blocks 2 --jar", PLUGIN).get("ok").asBoolean())
        .isTrue();
    assertThat(Cli.json("search " + name + " --trials 2k --population 4 --jar", PLUGIN).has("best"))
        .isTrue();
  }

  @Test
  void aProgramThatUsesTheLibraryPrintsTheReleasedResults() throws Exception {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String classPath =
        RELEASED.resolve("program.jar")
            + File.pathSeparator
            + System.getProperty("java.class.path");
    List<String> command =
        List.of(java, "-XX:TieredStopAtLevel=1", "-cp", classPath, "Program", PLUGIN.toString());

    Cli program = Spawned.start(folder, command, Map.of()).finish();

    assertThat(program.status()).as(program.err()).isZero();
    List<String> released = Files.readAllLines(RELEASED.resolve("program.txt"));
    // The two lines before the last are from a run to a precision, which now plays more trials.
    assertThat(program.out().lines().toList())
        .hasSameSizeAs(released)
        .startsWith(released.subList(0, 7).toArray(String[]::new))
        .endsWith(released.getLast())
        .anyMatch(line -> line.startsWith("true "));
  }

  @ParameterizedTest
  @CsvSource({
    "fourteen.yaml,    order.txt,             e9e0c73f0ecd48f1",
    "fourteen.yaml,    sheet.txt,             bd01f3071023afe0",
    "fourteen.yaml,    counter-1.txt,         e4a3ae9739b4cbaa",
    "original.yaml,    situational-order.txt, bfb6796cb765989e",
    "original.yaml,    situational-sheet.txt, 04a68eebf7e4755d",
    "master-menu.yaml, master-menu-order.txt, 2b63181ad5500482"
  })
  void rulesOrdersAndSheetsPlayAsTheyDid(String rules, String order, String fingerprint) {
    Path files = RELEASED.resolve("files");
    JsonNode result =
        Cli.json(
            "sushi eval --games 200 --seed 3 --rules",
            files.resolve(rules),
            "--order",
            files.resolve(order));
    assertThat(fingerprintOf(result)).isEqualTo(fingerprint);
  }

  private static List<String> storedRuns() throws IOException {
    try (Stream<Path> paths = Files.list(RUNS)) {
      return paths
          .filter(Files::isDirectory)
          .map(path -> path.getFileName().toString())
          .sorted()
          .toList();
    }
  }

  /** Resumes a copy of the stored run, locally even if the run began on Lambda. */
  private JsonNode resume(String name) throws IOException {
    copy(name);
    return Cli.json("resume --backend local", folder);
  }

  private void copy(String name) throws IOException {
    RunFolders.copy("format-1/" + name, folder);
  }

  private static String storedFingerprint(String name) {
    return fingerprintOf(JsonMapper.shared().readTree(RUNS.resolve(name).resolve("result.json")));
  }

  private static String fingerprintOf(JsonNode result) {
    return result.get("fingerprint").asString();
  }
}
