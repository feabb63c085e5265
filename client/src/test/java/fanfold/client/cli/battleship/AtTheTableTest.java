package fanfold.client.cli.battleship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class AtTheTableTest {
  private static final String SMALL = " --board 5x5 --ships 3,2";

  @TempDir Path folder;

  @Test
  void aPlacedFleetIsLegalAndOutlastsARandomOneOnOtherGames() {
    JsonNode placed = Cli.json("battleship place --seed 1 --games 3k" + SMALL + " --out", folder);
    Path fleet = folder.resolve("fleet.txt");

    assertThat(Cli.json("battleship check" + SMALL, fleet).get("ships"))
        .isEqualTo(placed.get("ships"));
    String shoot = "battleship shoot --strategy best --seed 2 --games 1k" + SMALL;
    assertThat(Cli.json(shoot + " --fleet", fleet).get("low").asDouble())
        .isGreaterThan(Cli.json(shoot).get("high").asDouble() + 1);
  }

  @Test
  void aFleetIsHiddenInEachOfItsMirrorImages() throws IOException {
    // Density shoots at the middle first, so it finds an end of the strip with its second shot or
    // its third.
    Path fleet = Files.writeString(folder.resolve("fleet.txt"), "xx.");

    JsonNode json =
        Cli.json("battleship shoot --board 1x3 --ships 2 --seed 1 --games 10k --fleet", fleet);

    assertThat(json.get("meanShots").asDouble()).isCloseTo(2.5, within(0.02));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
  void shotsAreReadInAnyEncodingAndRepeated(String encoding) throws IOException {
    Path shots =
        Files.writeString(
            folder.resolve("shots.txt"),
            "Café\r\n1\tA1 – miss\r\n2\tB2\thit 3\r\n",
            Charset.forName(encoding));

    assertThat(Cli.run("battleship advise" + SMALL + " --shots", shots).out())
        .contains("read as: A1 miss, B2 hit ship 1.", "line 1: 'Caf");
  }

  @Test
  void anEmptyFileIsNoNewGame() throws IOException {
    assertThat(
            Cli.run("battleship advise --shots", Files.createFile(folder.resolve("shots.txt")))
                .refusal())
        .contains("there is no shot");
  }

  @Test
  void aVolleyHasAShotForEachShipAndSpreadsOut() {
    JsonNode volley = Cli.json("battleship advise --board 1x8 --ships 2,2 --salvo").get("volley");

    assertThat(volley.valueStream().map(JsonNode::asString))
        .containsAnyOf("A2", "A7")
        .hasSize(2)
        .doesNotHaveDuplicates();
  }

  @Test
  void salvoGivesOneShotForEachShipAfloat() {
    assertThat(Cli.typing("a1 a2\n", "battleship play --salvo --seed 1" + SMALL).out())
        .contains("Your shot 1 of 2", "You: A1", "You: A2");
  }

  @Test
  void theCompanionUndoesASlipAndFindsTheGameAgain() {
    Path game = folder.resolve("game.txt");

    String first =
        Cli.typing(
                "miss\nA1 hit\nundo\nA1 sunk 3\nB2 hit\nquit\n",
                "battleship companion" + SMALL,
                game)
            .out();
    String second = Cli.typing("new\n", "battleship companion", game).out();

    assertThat(first).contains("Took back a1 hit", "cannot be true");
    assertThat(second).contains("5x5 board", "So far: C3 miss, B2 hit\n");
    assertThat(
            Cli.run("battleship advise" + SMALL + " --shots", folder.resolve("game.txt.1")).out())
        .contains("after 2 shots");
  }

  @Test
  void adviceFollowsTheRulesThatTheCompanionSaved() {
    Path game = folder.resolve("game.txt");
    String rules = SMALL + " --spacing apart";
    Cli.typing("B2 hit\nquit\n", "battleship companion" + rules, game);

    assertThat(Cli.json("battleship advise --shots", game).get("probabilities"))
        .isEqualTo(
            Cli.json("battleship advise" + rules + " --shots", "B2 hit").get("probabilities"))
        .isNotNull();
    assertThat(Cli.run("battleship advise" + SMALL + " --shots", game).refusal())
        .contains("saved under other rules");
  }
}
