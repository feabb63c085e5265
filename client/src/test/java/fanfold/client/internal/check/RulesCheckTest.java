package fanfold.client.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import example.games.Bids;
import example.games.TicTacToe;
import fanfold.client.study.Study;
import fanfold.core.BadInput;
import fanfold.core.internal.Catalog;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RulesCheckTest {
  private static final Study BIDS = Study.of(new Bids(), 1);

  @ParameterizedTest
  @CsvSource({
    "shares-hand,      4,  4,  copies,  at the start: a copy shares state",
    "shares-prizes,    4,  4,  copies,  after the moves 1:.* a copy shares state",
    "redraws-own-hand, 4,  4,  views,   copyFor\\(0\\) changes what that seat sees",
    "never-redraws,    4,  4,  secrets, never redraws what only a rival sees",
    "never-redraws,    13, 52, secrets, never redraws what only a rival sees",
    "keeps-bid,        9,  9,  secrets, after the moves 1:.: copyFor\\(1\\) never redraws",
    "unseeded-copy,    4,  4,  draws,   the same draws gave another copy",
    "never-ends,       4,  4,  ends,    'after 99976 moves and then 1:. 2:.'",
    "own-generator,    4,  4,  draws,   the same draws gave another game",
    "throws,           1,  4,  runs,    after the moves 1:. 2:.: it threw .* at Bids.java"
  })
  void namesTheBrokenRule(String bug, int hand, int highest, String rule, String finding) {
    List<Finding> checks = check(BIDS.with("bug", bug).with("hand", hand).with("highest", highest));

    assertThat(checks.getLast().verdict()).isEqualTo(Finding.Verdict.FAIL);
    assertThat(checks.getLast().name()).isEqualTo(rule);
    assertThat(checks.getLast().finding()).containsPattern(finding);
  }

  @Test
  void aCopyThatForgetsAFieldFails(@TempDir Path folder) throws IOException {
    String pig = Files.readString(Path.of("../examples/games/Pig.java"));
    Path file =
        Files.writeString(
            folder.resolve("Pig.java"),
            pig.replace("new Race(goal, banked", "new Race(200, banked"));

    assertThat(check(Study.ofSource(1, file)).getLast().finding()).contains("copy every field");
  }

  /** No two of these unsorted hands are alike, and all picks are open. */
  @Test
  void aCopyThatKeepsLargeHandsFails(@TempDir Path folder) throws IOException {
    String tricks =
        Files.readString(Path.of("../examples/games/Tricks.java"))
            .replace("hand.sort(Comparator.naturalOrder());", "")
            .replace("copy.deal(hand.size(), draws)", "new ArrayList<>(hand)");
    Study study = Study.ofSource(1, Files.writeString(folder.resolve("Tricks.java"), tricks));

    assertThat(check(study.with("hand", 7)).getLast().finding())
        .startsWith("at the start: copyFor(0) never redraws");
  }

  @Test
  void soundGamesPass() {
    assertThat(check(BIDS)).allMatch(check -> check.verdict() == Finding.Verdict.OK);
    assertThat(check(Study.of("duel", 1))).allMatch(check -> check.verdict() == Finding.Verdict.OK);
    assertThat(check(Study.of(new TicTacToe(), 1)).getLast().verdict())
        .isEqualTo(Finding.Verdict.WARN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {"fourteen; 2", "original; 3", "party:master-menu; 4", "party:cutthroat-combo; 3"})
  void sushiGoPasses(String rules, int players) {
    assertThat(check(Study.of("sushi-go-game", 1).with("rules", rules).with("players", players)))
        .allMatch(check -> check.verdict() == Finding.Verdict.OK);
  }

  @Test
  void aBrokenGameIsNotRun() {
    assertThatThrownBy(() -> BIDS.with("bug", "never-redraws").playedBy("mcts:10").run(10))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining("bids fails the check 'secrets'");
  }

  private static List<Finding> check(Study study) {
    return new RulesCheck<>(Catalog.gameOf(study.simulation(), study.parameters()).orElseThrow(), 1)
        .run(Duration.ZERO);
  }
}
