package fanfold.client.cli.battleship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class GameCommandsTest {
  private static final String SMALL = " --board 3x4 --ships 3,2 ";

  @TempDir Path folder;

  @Test
  void shootComparesStrategies() {
    JsonNode json =
        Cli.json("battleship shoot --strategy random --strategy hunt --games 5001 --seed 1");
    assertThat(json.get("games").asLong()).isEqualTo(5001);
    assertThat(17 * 101 / 18.0).isBetween(json.get("low").asDouble(), json.get("high").asDouble());
    // C(97, 17) / C(100, 17) is the first such ratio above a half.
    assertThat(json.get("medianShots").asInt()).isEqualTo(97);
    assertThat(json.at("/results/1/meanShots").asDouble()).isLessThan(70);
  }

  @Test
  void shootComparesRules() throws IOException {
    Path out = folder.resolve("run");
    JsonNode results =
        Cli.json(
                "battleship shoot --strategy random --ships 1 --vary board=1x3,1x9 --seed 1 --out",
                out)
            .get("results");

    // A single cell among n is found after (n + 1) / 2 shots.
    assertThat(results.findValuesAsString("variant")).containsExactly("board=1x3", "board=1x9");
    assertThat(results.at("/0/meanShots").asDouble()).isCloseTo(2, within(0.02));
    assertThat(results.at("/1/meanShots").asDouble()).isCloseTo(5, within(0.04));
    assertThat(Files.readAllLines(out.resolve("shots.csv"))).hasSize(1 + 3 + 9);
  }

  @Test
  void aSingleGameHasAnIntervalThatJsonCanHold() {
    assertThat(Cli.json("battleship shoot --games 1").get("high").asDouble()).isEqualTo(100);
  }

  @Test
  void aWholeGameMatchesItsTranscript() throws IOException {
    String typed = "C3 across\nA1-A3\nA2 down\nC1 across\nZ9\nhint\nb 2\nB2\n\n";
    String everyCell = "A1\nA2\nA3\nA4\nB1\nB3\nB4\nC1\nC2\nC3\nC4\n";
    Cli cli = Cli.typing(typed + everyCell, "battleship play" + SMALL + "--fleet typed --seed 1");
    assertThat(cli.status()).isZero();
    assertThat(cli.out())
        .contains("over the edge", "off the board", "already shot", "Hint: ", " win");
    Snapshot.verify("battleship-play", cli.out());
  }

  @Test
  void thePlayerWinsByShootingFirstAtAFullBoard() {
    Cli cli = Cli.typing("a1 a2\na3\n", "battleship play --board 1x3 --ships 3 --shots-per-turn 2");
    assertThat(cli.out())
        .contains("You: A3 sunk ship 1")
        .containsSubsequence("You win, in 3 shots");
  }

  @Test
  void theEndOfInputEndsAGameCleanly() throws IOException {
    Cli cli = Cli.typing("A1\n", "battleship play" + SMALL + "--fleet", draw("xxx.\n....\n..xx"));
    assertThat(cli.status()).isZero();
    assertThat(cli.out()).contains("A   a  a  a  .", "Computer: ", "left unfinished");
  }

  @Test
  void anIllegalFleetIsNotPlayed() throws IOException {
    assertThat(Cli.run("battleship play" + SMALL + "--fleet", draw("xxx.\n....\n...x")).refusal())
        .contains("not a legal fleet");
  }

  @Test
  void checkCountsTheReadingsOrGivesTheReason() throws IOException {
    Path corner = draw("xxx.\nx...\nx...");
    assertThat(Cli.run("battleship check" + SMALL.stripTrailing(), corner).out())
        .contains("This is a legal fleet", "split into ships in 2 ways");
    Cli apart = Cli.run("battleship check" + SMALL + "--spacing apart --json", corner);
    assertThat(apart.status()).isEqualTo(2);
    assertThat(apart.json().get("legal").asBoolean()).isFalse();
    assertThat(apart.json().get("reason").asString()).contains("ships touch at");
    assertThat(Cli.run("battleship check", folder.resolve("none")).refusal()).contains("no file");
  }

  private Path draw(String rows) throws IOException {
    return Files.writeString(folder.resolve("fleet.txt"), rows);
  }
}
