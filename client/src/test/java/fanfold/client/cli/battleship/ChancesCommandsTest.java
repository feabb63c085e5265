package fanfold.client.cli.battleship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import fanfold.client.report.Report;
import fanfold.games.battleship.counting.ExactCounter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** On a 1x6 board, ships of 3 and 2 have six layouts, few enough to check by hand. */
class ChancesCommandsTest {
  private static final String STRIP = " --board 1x6 --ships 3,2";

  @TempDir Path folder;

  @Test
  void anExactUniformMapHasCounts() {
    JsonNode json = Cli.json("battleship heatmap --exact --placement uniform" + STRIP);
    assertThat(json.get("layouts").asLong()).isEqualTo(6);
    assertThat(json.get("counts").toString()).isEqualTo("[[4,6,5,5,6,4]]");
    assertThat(json.get("best").toString()).isEqualTo("[\"A2\",\"A5\"]");
    assertThat(json.get("fingerprint").asString()).hasSize(16);
  }

  @Test
  void theDefaultModelIsSequentialAndNamed() {
    Cli cli = Cli.run("battleship heatmap --exact" + STRIP);
    assertThat(cli.out()).contains("sequential placement", "A   62.5 100.0").doesNotContain("\033");
    assertThat(Cli.json("battleship heatmap --exact" + STRIP).has("counts")).isFalse();
  }

  @Test
  void aSampledMapDoesNotDependOnTheBatches() {
    String command = "battleship heatmap --layouts 50001 --seed 4" + STRIP;
    JsonNode json = Cli.json(command);
    assertThat(json.get("layouts").asLong()).isEqualTo(50_001);
    assertThat(0.625).isBetween(json.at("/low/0/0").asDouble(), json.at("/high/0/0").asDouble());
    assertThat(Cli.json(command + " --batches 3 --threads 1")).isEqualTo(json);
  }

  @Test
  void candidatesAreShownSideBySideAndSaved() throws IOException {
    Path out = folder.resolve("run");
    Cli cli =
        Cli.run(
            "battleship heatmap --exact --board 1x6 --vary ships=3,2;2 --vary wrap=no,yes --out",
            out);
    assertThat(cli.out()).containsPattern("ships=2 wrap=no +ships=2 wrap=yes");
    assertThat(Files.readAllLines(out.resolve("heatmap.csv")))
        .hasSize(1 + 4 * 6)
        .contains("ships=2 wrap=no,sequential,A1,A,1,0.2,0.2,0.2,1,5");
    assertThat(out.resolve("report.html")).content().contains("data-chart=\"Heat\"");
    assertThat(Cli.run("resume", out).out()).isEqualTo(cli.out());
  }

  @Test
  void aComparisonNamesOnlyTheSharedRulesAndFitsATerminal() {
    Cli cli = Cli.run("battleship heatmap --vary board=10x10,9x9,8x8 --layouts 1k --seed 1");

    assertThat(cli.out()).startsWith("Battleship: ships 5,4,3,3,2, sequential placement,");
    assertThat(cli.out().lines().filter(line -> line.matches("[A-J] .*")))
        .hasSize(10 + 8)
        .allMatch(line -> line.length() <= 80);
  }

  @Test
  void exactAndSampledCandidatesCanBeCompared() {
    JsonNode json =
        Cli.json("battleship heatmap --vary exact=yes,no --layouts 1k --seed 1" + STRIP);

    assertThat(json.get("variants").findValuesAsString("layouts")).containsExactly("6", "1000");
  }

  @Test
  void colourAddsOnlyEscapeCodesToTheGrid() {
    var rules = BoardOptions.rulesOf(Map.of("board", "1x6", "ships", "3,2"));
    var chances = ExactCounter.chances(rules, List.of(), ExactCounter.Limit.MOMENT).orElseThrow();
    Report report = ChanceReport.of("strip", List.of(new ChanceMap("", chances)));
    assertThat(report.toText(true)).contains("48;5;53m  62.5", "48;5;220m 100.0");
    assertThat(report.toText(true).replaceAll("\033\\[[\\d;]*m", "")).isEqualTo(report.toText());
  }

  @Test
  void adviceIsExactOrLabelledAsSampled() throws IOException {
    Path shots = Files.writeString(folder.resolve("shots.txt"), "\ufeffa 3 MISS\r\n");
    String command = "battleship advise --placement uniform --board 1x7 --ships 3,2 --shots";
    assertThat(Cli.run(command, shots).out())
        .contains("miss", "counted exactly over 2 layouts")
        .containsPattern("Best next shot: A[1256] \\(100.00%\\)");
    JsonNode sampled = Cli.run(command, shots, "--layouts=20k", "--seed=1", "--json").json();
    assertThat(sampled.get("exact").asBoolean()).isFalse();
    assertThat(sampled.at("/probabilities/0/3").asDouble()).isCloseTo(0.5, within(0.02));
  }

  @Test
  void adviceOnALargeBoardFallsBackToASample() {
    Cli cli = Cli.run("battleship advise --board 26x26 --ships 5,4,4,3,3,3,2,2,2 --shots A1miss");
    assertThat(cli.out()).contains("estimated from a sample of", "95% interval");
  }

  @Test
  void aUniformFleetTooLargeToDealIsWeighted() {
    // 15 parallel ships of 20 cover three quarters of a 20x20 board, and every cell alike.
    String fleet = String.join(",", Collections.nCopies(15, "20"));
    JsonNode json =
        Cli.json(
            "battleship heatmap --board 20x20 --placement uniform --layouts 4k --seed 1 --ships",
            fleet);
    assertThat(json.get("layouts").asLong()).isEqualTo(4000);
    assertThat(json.at("/probabilities/0/0").asDouble()).isCloseTo(0.75, within(0.03));
    assertThat(json.at("/probabilities/9/12").asDouble()).isCloseTo(0.75, within(0.03));
    assertThat(
            Cli.run("battleship play --board 20x20 --placement uniform --ships", fleet).refusal())
        .contains("under uniform placement", "try sequential");
  }

  @Test
  void adviceSamplesAnOpeningAndNamesOneShot() {
    Cli cli = Cli.run("battleship advise --json --shots", "E5 miss, F6 hit");

    assertThat(cli.err()).isEmpty();
    assertThat(cli.json().get("exact").asBoolean()).isFalse();
    assertThat(cli.json().get("shot").asString()).isIn("E6", "F5", "F7", "G6");
  }

  @Test
  void onlyALongCountIsAnnounced() {
    assertThat(Cli.run("battleship advise --exact").err().lines())
        .singleElement()
        .asString()
        .startsWith("Counting every layout");
    assertThat(Cli.run("battleship advise --exact" + STRIP).err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --rules Russian                    | 10x10 board, ships 4,3,3,2,2,2,1,1,1,1 | apart
          --rules sea-battle                 | 10x10 board, ships 4,3,3,2,2,2,1,1,1,1 | apart
          --rules sea-battle-9x9             | 9x9 board, ships 4,4,4,3,3,3,3,3       | apart
          --rules sea_battle_8               | 8x8 board, ships 4,3,3,3,2,2,2         | apart
          --rules sea-battle --board 8       | 8x8 board, ships 4,3,3,3,2,2,2         | apart
          --rules russian --spacing corners  | 10x10 board, ships 4,3,3,2,2,2,1,1,1,1 | corners
          """)
  void aRuleSetIsNamedAndOtherOptionsChangeIt(String options, String game, String spacing) {
    assertThat(Cli.json("battleship heatmap --layouts 1k " + options).get("rules").asString())
        .isEqualTo(game + ", sequential placement, spacing " + spacing);
  }

  @Test
  void ruleSetsCanBeCompared() {
    assertThat(
            Cli.json("battleship heatmap --layouts 1k --vary rules=standard,sea-battle-8x8")
                .at("/variants/1/rules")
                .asString())
        .startsWith("8x8 board, ships 4,3,3,3,2,2,2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"heatmap --exact", "advise --exact", "advise"})
  void anOccupiedFolderIsRefusedBeforeTheCount(String command) throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "mine");
    // The count would be the first to find that this fleet cannot fit.
    assertThat(Cli.run("battleship " + command + " --board 4x4 --out", folder).refusal())
        .contains("holds other files");
  }

  @Test
  void aRefusedCountLeavesItsFolderFree() {
    assertThat(Cli.run("battleship heatmap --exact --board 4x4 --out", folder).refusal())
        .contains("cannot fit");
    assertThat(Cli.run("battleship heatmap --exact" + STRIP + " --out", folder).status()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          heatmap --board 4x4                         | cannot fit
          heatmap --board 26x26 --exact               | too large to count
          heatmap --exact --layouts 1k                | give only one
          heatmap --exact --vary layouts=1k,2k        | give only one
          advise --exact --layouts 1k                 | give only one
          advise --shots shot.txt                     | there is no file 'shot.txt'
          heatmap --exact --vary board=26x26,27x27    | with 'board=27x27', a board has
          shoot --vary board=8x8,4x4 --games 1        | with 'board=4x4', the fleet cannot fit
          heatmap --spacing near                      | unknown spacing
          heatmap --vary bord=8x8,9x9                 | did you mean 'board'
          heatmap --vary ships=5,4,3                  | between semicolons
          heatmap --vary board=8x8,4x4                | with 'board=4x4', the fleet cannot fit
          advise --shots A1hit,A2miss,B1miss          | shot 3, 'B1 miss', cannot be true
          advise --shots A1hit,A1miss --layouts 1000  | shot 2, 'A1 miss', cannot be true
          heatmap --rules rusian                      | did you mean 'russian'
          shoot --fleet people --rules russian        | only for the standard rules
          shoot --strategy robust --weights w.csv     | there is no file 'w.csv'
          train --games 100                           | at least 10,000 games
          train --mean-shots many                     | must be a number
          shoot --strategy densty                     | did you mean 'density'
          shoot --shots-per-turn 0                    | from 1 to 676
          """)
  void refusesBadInputInOneLine(String arguments, String message) {
    assertThat(Cli.run("battleship " + arguments).refusal()).contains(message);
  }
}
