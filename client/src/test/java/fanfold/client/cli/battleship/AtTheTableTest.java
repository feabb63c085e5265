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
    String rules = " --board 7x7 --ships 4,3,2";
    JsonNode placed = Cli.json("battleship place --seed 1 --games 1k" + rules + " --out", folder);
    Path fleet = folder.resolve("fleet.txt");

    assertThat(Cli.json("battleship check" + rules, fleet).get("ships"))
        .isEqualTo(placed.get("ships"));
    assertThat(placed.get("randomFleets").findValuesAsString("strategy"))
        .isEqualTo(placed.get("results").findValuesAsString("strategy"));
    String shoot = "battleship shoot --strategy best,density,parity,hunt --seed 2 --games 2k";
    JsonNode own = Cli.json(shoot + rules + " --fleet", fleet).get("results");
    JsonNode random = Cli.json(shoot + rules).get("results");
    for (int shooter = 0; shooter < 4; shooter++) {
      assertThat(own.get(shooter).get("low").asDouble())
          .isGreaterThan(random.get(shooter).get("high").asDouble());
    }
  }

  @Test
  void trainingBracketsTheValueOfAGameThatCanBeSolvedByHand() {
    // One cell among nine takes five shots, if either side chooses at random.
    JsonNode trained =
        Cli.json("battleship train --board 3x3 --ships 1 --games 1M --seed 1 --out", folder);

    assertThat(trained.get("valueLow").asDouble()).isBetween(4.5, 5.1);
    assertThat(trained.get("valueHigh").asDouble()).isBetween(4.9, 5.5);
  }

  @Test
  void trainedWeightsNarrowTheWorstCaseAndServeOnlyTheirRules() {
    JsonNode trained =
        Cli.json(
            "battleship train --games 200k --mean-shots 13 --seed 1" + SMALL + " --out", folder);
    Path weights = folder.resolve("weights.csv");

    assertThat(trained.at("/strongestFleet/0/high").asDouble())
        .isLessThan(trained.at("/strongestFleet/1/low").asDouble() - 1);
    String shoot = "battleship shoot --strategy robust --games 5k --seed 2" + SMALL + " --fleet";
    Path strongest = folder.resolve("fleet.txt");
    assertThat(Cli.json(shoot, strongest, "--weights", weights).get("meanShots").asDouble())
        .isCloseTo(trained.get("valueHigh").asDouble(), within(0.5));
    assertThat(Cli.run(shoot, strongest).out()).contains("No weights ship for these rules");
    assertThat(Cli.run("battleship advise --weights", weights).refusal())
        .contains("trained for '5x5 touch'");
  }

  @Test
  void trainingDoesNotDependOnTheBatches() {
    String train = "battleship train --games 10k --seed 1" + SMALL + " --out";

    assertThat(Cli.json(train, folder.resolve("a"), "--batches=3").get("fingerprint"))
        .isEqualTo(Cli.json(train, folder.resolve("b"), "--threads=1").get("fingerprint"))
        .isNotNull();
  }

  @Test
  void theCompanionWaitsForTheOneShotThatItNames() {
    String out = Cli.typing("miss\nquit\n", "battleship companion", folder.resolve("g.txt")).out();
    String named = out.replaceFirst("(?s).*?Best next shot: (\\w+) \\(.*", "$1");

    assertThat(out).contains("estimated from a sample");
    assertThat(folder.resolve("g.txt")).content().endsWith(named + " miss\n");
  }

  @Test
  void aDrawnFleetIsShownUnderItsOwnLabels() throws IOException {
    Path fleet = Files.writeString(folder.resolve("fleet.txt"), "  А Б В\n1 # # .\n2 . . .\n");

    assertThat(Cli.run("battleship shoot --board 2x3 --ships 2 --games 10 --fleet", fleet).out())
        .containsPattern("А +Б +В\n1 +a +a +\\.");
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

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 6, 12})
  void aVolleyHasAShotForEachShipAndSpreadsOut(int seed) {
    JsonNode volley =
        Cli.json("battleship advise --board 1x8 --ships 2,2 --salvo --seed", seed).get("volley");

    int[] columns =
        volley
            .valueStream()
            .mapToInt(cell -> Integer.parseInt(cell.asString().substring(1)))
            .toArray();
    assertThat(columns).hasSize(2);
    assertThat(Math.abs(columns[0] - columns[1])).isGreaterThan(1);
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
                "battleship companion --seed 1" + SMALL,
                game)
            .out();
    String second = Cli.typing("new\n", "battleship companion", game).out();

    assertThat(first).contains("Took back a1 hit", "cannot be true");
    assertThat(second).contains("5x5 board").containsPattern("So far: \\w+ miss, B2 hit\n");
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
