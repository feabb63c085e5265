package fanfold.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import fanfold.client.study.Outcome;
import fanfold.client.study.Result;
import fanfold.client.study.SearchResult;
import fanfold.client.study.Study;
import fanfold.core.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * What people made with release 0.2.0, whose run folders have format 2, keeps working. {@code
 * src/test/resources/released/README.md} describes the files.
 */
class ReleasedFormatTwoTest {
  private static final Path RUNS = RunFolders.RELEASED.resolve("format-2");
  private static final Path FILES = Path.of("src/test/resources/released/0.2.0/files");
  private static final Path JAR = RUNS.resolve("run/simulation.jar");
  private static final int RELEASED_SEARCH = 3;

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run",
        "run-extended",
        "run-precision",
        "search-numbers",
        "sushi-search",
        "sushi-eval",
        "battleship-shoot"
      })
  void aFinishedRunIsShownAsStoredAndLeftAsItIs(String name) throws IOException {
    Map<String, String> before = RunFolders.contentOf(copy(name));

    assertThat(Cli.run("resume", folder).out())
        .isEqualTo(Files.readString(RUNS.resolve(name).resolve("result.txt")));
    assertThat(Cli.json("resume", folder).get("fingerprint"))
        .isEqualTo(stored(name, "result.json").get("fingerprint"));
    assertThat(RunFolders.contentOf(folder)).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "run",
        "run-extended",
        "run-precision",
        "search-numbers",
        "sushi-search",
        "sushi-eval",
        "program-run",
        "program-search"
      })
  void aProgramReadsAllOfAStoredOutcome(String name) throws IOException {
    Map<String, String> before = RunFolders.contentOf(copy(name));

    Outcome outcome = Study.from(folder).resume();

    JsonNode results = stored(name, "study-result.json").get("results");
    assertThat(outcome.results()).hasSize(results.size());
    for (int i = 0; i < results.size(); i++) {
      Result result = outcome.results().get(i);
      String measure = result.measures().getFirst().name();
      JsonNode moments = results.get(i).at("/tally/moments/" + measure);
      assertThat(result.estimate(measure).mean())
          .isCloseTo(moments.get("sum").asDouble() / moments.get("count").asDouble(), within(1e-9));
    }
    assertThat(outcome.search().isPresent()).isEqualTo(name.contains("search"));
    assertThat(outcome.precision().isPresent()).isEqualTo(name.contains("precision"));
    assertThat(RunFolders.contentOf(folder)).isEqualTo(before);
  }

  @Test
  void aProgramFindsItsOwnRunAgainWithItsStatistics() throws IOException {
    Map<String, String> before = RunFolders.contentOf(copy("program-run"));
    Study study = stall().vary("stock", 8, 12).reporting("cost.p99");

    List<Result> results = study.keptIn(folder).run(400);

    assertThat(results.getLast().estimate("cost.p99").mean()).isBetween(25.9, 26.1);
    assertThat(RunFolders.contentOf(folder)).isEqualTo(before);
    assertThat(figuresOf(study.keptIn(folder).run(600)))
        .as("extended")
        .isEqualTo(figuresOf(study.run(600)));
  }

  @Test
  void aProgramFindsItsOwnSearchAgainWithItsRequirement() throws IOException {
    Map<String, String> before = RunFolders.contentOf(copy("program-search"));

    SearchResult found = stallSearch().keptIn(folder).search(2_000);

    assertThat(found.best().candidate()).containsEntry("stock", "14");
    assertThat(found.goal().measure()).isEqualTo("cost");
    assertThat(found.requirements().getFirst().bound()).isEqualTo(0.7);
    assertThat(found.difference(found.neighbours().getFirst()).mean()).isBetween(-0.49, -0.48);
    assertThat(RunFolders.contentOf(folder)).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource({
    "program-run,    run,            /results/1/measures/cost/mean",
    "program-search, search-numbers, /best/measures/cost/mean"
  })
  void theCommandShowsWhatAProgramFinished(String name, String same, String figure)
      throws IOException {
    Map<String, String> before = RunFolders.contentOf(copy(name));
    before.remove("run.json");

    assertThat(Cli.json("resume", folder).at(figure).asDouble())
        .isEqualTo(stored(same, "result.json").at(figure).asDouble());
    assertThat(RunFolders.contentOf(folder)).containsAllEntriesOf(before);
  }

  @ParameterizedTest
  @CsvSource({
    "run,               run",
    "run-precision,     run-precision",
    "sushi-eval,        sushi-eval",
    "battleship-shoot,  battleship-shoot",
    "program-run,       run",
    "program-run-shown, run"
  })
  void anUnfinishedRunGoesOnToTheReleasedAnswer(String name, String finished) throws IOException {
    assertThat(Cli.json("resume", copy(name + "-unfinished")).get("fingerprint"))
        .isEqualTo(stored(finished, "result.json").get("fingerprint"));
    assertThat(folder.resolve("report.html")).exists();
  }

  @ParameterizedTest
  @ValueSource(strings = {"run", "run-precision", "sushi-eval", "program-run"})
  void aProgramTakesAnUnfinishedRunToTheReleasedAnswer(String name) throws IOException {
    Path finished = RunFolders.copy("format-2/" + name, folder.resolve("finished"));
    Path unfinished = RunFolders.copy("format-2/" + name + "-unfinished", folder.resolve("half"));

    assertThat(figuresOf(Study.from(unfinished).resume().results()))
        .isEqualTo(figuresOf(Study.from(finished).resume().results()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"search-numbers", "program-search", "sushi-search"})
  void anUnfinishedSearchEndsAsANewOneDoesAndKeepsItsJournal(String name) throws IOException {
    String journal = Files.readString(copy(name + "-unfinished").resolve("journal.jsonl"));
    JsonNode fresh =
        name.equals("sushi-search")
            ? Cli.json("sushi search --games 2k --population 4 --seed 7")
            : Cli.json(
                "search stall --require served>=70% --trials 2k --population 4 --seed 7 --jar",
                JAR, "demand=" + FILES.resolve("demand.csv"));

    Cli resumed = Cli.run("resume --json", folder);

    assertThat(resumed.err().contains("starts over"))
        .isEqualTo(Study.SEARCH_VERSION > RELEASED_SEARCH);
    assertThat(resumed.json().get("fingerprint")).isEqualTo(fresh.get("fingerprint"));
    assertThat(folder.resolve("journal.jsonl")).content().startsWith(journal);
  }

  @ParameterizedTest
  @ValueSource(strings = {"search-numbers", "program-search"})
  void aProgramEndsAnUnfinishedSearchAsANewOne(String name) throws IOException {
    assertThat(Study.from(copy(name + "-unfinished")).resume().search())
        .contains(stallSearch().search(2_000));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sushi eval --player regular --weights            | weights.csv | b103f7857ed5f1d0",
        "battleship shoot --board 6x6 --ships 3,2 --fleet | fleet.txt   | 0338a3f1f7ec4323"
      })
  void weightsAndFleetsPlayAsTheyDid(String command, String file, String fingerprint) {
    JsonNode result = Cli.json(command, FILES.resolve(file), "--games=200", "--seed=3");
    assertThat(result.get("fingerprint").asString()).isEqualTo(fingerprint);
  }

  @Test
  void theCompanionGoesOnWithASavedGame() throws IOException {
    Path game = Files.copy(FILES.resolve("game.txt"), folder.resolve("game.txt"));
    assertThat(Cli.typing("quit\n", "battleship companion", game).out())
        .contains("6x6 board, ships 3,2", "So far: A1 miss, C3 hit, C4 miss");
  }

  private static Study stall() {
    return Study.of(JAR, "stall", 7).with("demand", FILES.resolve("demand.csv"));
  }

  private static Study stallSearch() {
    return stall().requiring("served >= 70%").population(4);
  }

  /** Later releases add rows to a tally, which are in neither its fingerprint nor these figures. */
  private static List<Object> figuresOf(List<Result> results) {
    List<Object> figures = new ArrayList<>();
    for (Result result : results) {
      figures.add(Tally.fingerprint(List.of(result.tally())));
      result.measures().forEach(measure -> figures.add(result.estimate(measure.name())));
    }
    return figures;
  }

  private Path copy(String name) throws IOException {
    return RunFolders.copy("format-2/" + name, folder);
  }

  private static JsonNode stored(String name, String file) {
    return JsonMapper.shared().readTree(RUNS.resolve(name).resolve(file));
  }
}
