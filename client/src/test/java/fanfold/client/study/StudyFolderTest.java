package fanfold.client.study;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.client.cli.Cli;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.run.Session;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Run folders, as programs and commands hand them to each other. */
class StudyFolderTest {
  private static final Path QUEUE = Path.of("../examples/queue/target/queue.jar");

  @TempDir Path folder;
  private final Claims claims = new Claims();
  private final Study study = Study.of(claims, 3).vary("risk", 0.2, 0.4);

  @Test
  void aFinishedRunIsReadBackAndPlaysNothing() {
    List<Result> results = study.keptIn(folder).run(50_000);
    claims.trialsPlayed.reset();

    assertThat(study.keptIn(folder).run(50_000)).isEqualTo(results);
    assertThat(Study.of(claims, 0).keptIn(folder).resume().results()).isEqualTo(results);
    assertThat(claims.trialsPlayed.sum()).isZero();
  }

  @Test
  void aStoppedSearchResumesToTheSameWinnerAndPlaysOnlyTheRest() {
    Study search = Study.of(claims, 3).population(4);
    SearchResult whole = search.search(200_000);
    StudyListener stopping =
        new StudyListener() {
          @Override
          public void raced(String phase, int number, Map<String, String> leader) {
            throw new RunStoppedException.Interrupted();
          }
        };
    assertThatThrownBy(() -> search.keptIn(folder).reportingTo(stopping).search(200_000))
        .hasMessage("interrupted");
    claims.trialsPlayed.reset();

    assertThat(Study.of(claims, 0).keptIn(folder).resume().search()).contains(whole);
    assertThat(claims.trialsPlayed.sum()).isLessThan(170_000);
    assertThat(search.keptIn(folder).resume().search())
        .as("from the stored result")
        .contains(whole);
  }

  @Test
  void aFolderOfAnotherRunIsLeftAlone() {
    List<Result> results = study.keptIn(folder).run(1_000);

    assertThatThrownBy(() -> study.keptIn(folder).run(500))
        .hasMessageContaining("holds another run");
    assertThatThrownBy(() -> study.keptIn(folder).open()).hasMessageContaining("holds another run");
    assertThat(study.keptIn(folder).resume().results()).isEqualTo(results);
    assertThat(study.keptIn(folder).run(10_000)).as("extended").isEqualTo(study.run(10_000));
  }

  @Test
  void aSessionsFolderSparesAProgramThatRunsAgain() {
    List<String> fingerprints = new ArrayList<>();
    for (int time = 0; time < 2; time++) {
      claims.trialsPlayed.reset();
      try (Session session = study.keptIn(folder).open()) {
        study.in(session).run(5_000);
        study.phase("second").run(session, 5_000);
        fingerprints.add(session.fingerprint());
      }
    }
    assertThat(claims.trialsPlayed.sum()).isZero();
    assertThat(fingerprints.getLast()).isEqualTo(fingerprints.getFirst());
    assertThat(Cli.run("resume", folder).refusal()).contains("Run the program");
  }

  @Test
  void theCommandResumesAProgramsFolder() throws IOException {
    Study.of(QUEUE, "queue", 7).vary("agents", 3, 4).keptIn(folder).run(500);
    Files.delete(folder.resolve("study-result.json"));
    Files.writeString(folder.resolve("journal.jsonl"), "");

    JsonNode resumed = Cli.json("resume --backend LOCAL", folder);

    JsonNode direct = Cli.json("run queue --seed 7 --trials 500 --vary agents=3,4 --jar", QUEUE);
    assertThat(resumed.get("results")).isEqualTo(direct.get("results"));
    assertThat(resumed.get("fingerprint")).isEqualTo(direct.get("fingerprint"));
  }

  @Test
  void aProgramResumesACommandsFolder() throws IOException {
    JsonNode found =
        Cli.json("search queue --seed 1 --trials 2k --population 4 --jar", QUEUE, "--out", folder);
    Files.delete(folder.resolve("study-result.json"));
    Files.writeString(folder.resolve("journal.jsonl"), "");

    Result best = Study.from(folder).resume().results().getFirst();

    assertThat(best.estimate("cost").mean())
        .isEqualTo(found.at("/best/measures/cost/mean").asDouble());
  }
}
