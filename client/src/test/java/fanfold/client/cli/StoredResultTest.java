package fanfold.client.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.client.RunFolders;
import fanfold.client.study.Outcome;
import fanfold.client.study.Result;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A stored result is never overwritten, whatever has become of its files. */
class StoredResultTest {
  private static final List<String> FORMS =
      List.of("report.html", "result.txt", "result.json", "study-result.json");

  @TempDir Path folder;

  static Stream<Arguments> losses() {
    return Stream.of("run", "search-numbers", "sushi-search")
        .flatMap(
            name ->
                FORMS.stream()
                    .flatMap(
                        file ->
                            Stream.of(true, false).map(torn -> Arguments.of(name, file, torn))));
  }

  @ParameterizedTest
  @MethodSource("losses")
  void oneFileThatIsMissingOrTornCostsNoOther(String name, String file, boolean torn)
      throws IOException {
    copyAsFromAnotherSearch("format-2/" + name);
    String fingerprint = Cli.json("resume", folder).get("fingerprint").asString();
    if (torn) {
      Files.writeString(
          folder.resolve(file), Files.readString(folder.resolve(file)).substring(0, 9));
    } else {
      Files.delete(folder.resolve(file));
    }
    for (String edited : List.of("order.txt", "sheet.txt", "results.csv", "candidates.csv")) {
      Files.writeString(folder.resolve(edited), "mine");
    }
    Map<String, String> before = RunFolders.contentOf(folder);

    Cli resumed = Cli.run("resume", folder);

    assertThat(resumed.status()).as(resumed.err()).isZero();
    assertThat(resumed.out()).contains(fingerprint);
    assertThat(resumed.err().contains(file + " is damaged")).isEqualTo(torn);
    assertThat(resumed.err()).doesNotContain("starts over");
    assertThat(RunFolders.contentOf(folder)).containsAllEntriesOf(before);
  }

  @ParameterizedTest
  @ValueSource(strings = {"result.json", "result.txt"})
  void aMissingFormComesBackFromTheJournal(String file) throws IOException {
    Cli.json("dice --event 8 --games 1k --out", folder);
    Map<String, String> before = RunFolders.contentOf(folder);
    Files.delete(folder.resolve(file));

    assertThat(Cli.run("resume", folder).status()).isZero();

    assertThat(RunFolders.contentOf(folder)).isEqualTo(before);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"dice", "run-precision", "search-numbers", "sushi-search", "sushi-search-robust"})
  void aFolderOfFormatOneIsShownWithoutItsPageOrItsJson(String name) throws IOException {
    for (String file : List.of("report.html", "result.json")) {
      Path run = RunFolders.copy("format-1/" + name, folder.resolve(file));
      String fingerprint = Cli.json("resume", run).get("fingerprint").asString();
      Files.delete(run.resolve(file));
      Map<String, String> before = RunFolders.contentOf(run);

      assertThat(Cli.run("resume", run).out()).contains(fingerprint);
      assertThat(RunFolders.contentOf(run)).containsAllEntriesOf(before);
    }
  }

  @Test
  void whatAnotherVersionFoundIsNotSearchedForAgain() throws IOException {
    RunFolders.copy("format-1/sushi-search", folder);
    Files.delete(folder.resolve("result.json"));
    Map<String, String> before = RunFolders.contentOf(folder);

    Cli refused = Cli.run("resume --json", folder);

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("holds the result of another version");
    assertThat(RunFolders.contentOf(folder)).isEqualTo(before);
  }

  @Test
  void aProgramsSearchOfAnotherVersionIsShownAndStaysOfThatVersion() throws IOException {
    copyAsFromAnotherSearch("format-2/program-search");
    Outcome stored = Study.from(folder).resume();
    Files.writeString(folder.resolve("journal.jsonl"), "");

    Cli shown = Cli.run("resume --json", folder);

    assertThat(shown.json().at("/best/variant/stock").asString()).isEqualTo("14");
    assertThat(shown.err()).doesNotContain("starts over");
    assertThat(folder.resolve("journal.jsonl")).isEmptyFile();
    assertThat(folder.resolve("run.json")).content().contains("\"searchVersion\" : 2");
    assertThat(Study.from(folder).resume()).isEqualTo(stored);
  }

  @ParameterizedTest
  @ValueSource(strings = {"program-search", "search-numbers"})
  void aProgramDoesNotSearchAgainForADamagedOutcomeOfAnotherVersion(String name)
      throws IOException {
    copyAsFromAnotherSearch("format-2/" + name);
    Files.writeString(folder.resolve("study-result.json"), "{\"resu");
    Map<String, String> before = RunFolders.contentOf(folder);

    assertThatThrownBy(() -> Study.from(folder).resume())
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("study-result.json is damaged");
    assertThat(RunFolders.contentOf(folder)).isEqualTo(before);
  }

  @Test
  void aProgramTakesADamagedOutcomeFromTheJournal() throws IOException {
    RunFolders.copy("format-2/program-run", folder);
    Outcome stored = Study.from(folder).resume();
    Files.write(folder.resolve("study-result.json"), new byte[] {(byte) 0xff});
    Map<String, String> before = RunFolders.contentOf(folder);

    // That release stored no phase.
    assertThat(Study.from(folder).resume().results())
        .map(each -> new Result(each.candidate(), each.measures(), each.tally()))
        .isEqualTo(stored.results());
    assertThat(RunFolders.contentOf(folder)).isEqualTo(before);
  }

  @Test
  void eachExtensionKeepsEveryEarlierResult() throws IOException {
    Cli.json("battleship shoot --board 5x5 --ships 3,2 --games 100 --out", folder);
    Files.writeString(folder.resolve("shots.csv"), "mine");
    Map<String, String> first = RunFolders.contentOf(folder);
    Cli.json("resume --trials 200", folder);
    Map<String, String> second = RunFolders.contentOf(folder);

    Cli.json("resume --trials 300", folder);

    Map<String, String> third = RunFolders.contentOf(folder);
    for (String file : List.of("result.json", "result.txt", "report.html", "shots.csv")) {
      assertThat(third.get("earlier-" + file)).isEqualTo(first.get(file));
      assertThat(third.get("earlier-2-" + file)).isEqualTo(second.get(file));
      assertThat(third.get(file)).isNotNull().isNotEqualTo(second.get(file));
    }
  }

  @Test
  void aCommandAndAProgramExtendEachOthersRun() throws IOException {
    Cli.json("sushi eval --games 400 --order", Cli.ORDER, "--out", folder);
    Cli.json("resume --games 600", folder);
    String table = Files.readString(folder.resolve("result.txt"));

    assertThat(Study.from(folder).run(800).getFirst().tally().trials()).isEqualTo(800);

    assertThat(Cli.run("resume --games 700", folder).refusal()).contains("800 trials already");
    assertThat(Cli.json("resume", folder).get("games").asInt()).isEqualTo(800);
    assertThat(folder.resolve("earlier-2-result.txt")).content().isEqualTo(table);
    Cli.json("resume --games 900", folder);
    assertThat(Study.from(folder).resume().results().getFirst().tally().trials()).isEqualTo(900);
  }

  @Test
  void aStudyOpensWithoutTheFieldsThatALaterReleaseAdded() throws IOException {
    RunFolders.copy("format-2/program-run", folder);
    Path file = folder.resolve("study.json");
    String whole = Files.readString(file);
    Study study = Study.from(folder);
    Outcome stored = study.resume();
    Files.writeString(file, whole.replaceFirst("\"search\":\\{.*?false}", "\"search\":{}"));

    assertThat(file).content().doesNotContain("refining");
    assertThat(study.run(400)).isEqualTo(stored.results());
  }

  private void copyAsFromAnotherSearch(String name) throws IOException {
    Path manifest = RunFolders.copy(name, folder).resolve("run.json");
    Files.writeString(
        manifest, Files.readString(manifest).replace("searchVersion\" : 3", "searchVersion\" : 2"));
  }
}
