package fanfold.client.cli.game;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.internal.backend.Fixtures;
import fanfold.loopback.Endpoint;
import fanfold.loopback.FaultScript;
import fanfold.loopback.InProcessFunction;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The commands, on games that users write. */
class OwnGameTest {
  private static final String PIG = "../examples/games/Pig.java";
  private static final String BIDS = "src/test/java/example/games/Bids.java";

  @TempDir Path folder;

  @Test
  void aBalanceReportIsTheSameOnEitherBackendAndHasItsVerdictFirst() throws IOException {
    String command = "balance " + PIG + " goal=20 --games 400 --player mcts:30 --seed 1";
    JsonNode here = Cli.json(command, "--out", folder.resolve("run"));

    try (Endpoint endpoint =
        new Endpoint(new InProcessFunction(Fixtures.TEMPLATE), FaultScript.FAULTLESS)) {
      JsonNode there = Cli.json(command + " --backend lambda --endpoint-url", endpoint.uri());
      assertThat(there.get("fingerprint")).isEqualTo(here.get("fingerprint"));
      assertThat(there.get("variants")).isEqualTo(here.get("variants"));
    }
    assertThat(here.at("/seats/0/low").asDouble())
        .isBetween(0.5, here.at("/seats/0/mean").asDouble());
    assertThat(here.at("/moves/0/worth/high").asDouble()).isGreaterThan(0.4);
    assertThat(here.get("moves").findValuesAsString("move")).containsOnly("ROLL", "HOLD");
    assertThat(Cli.run("resume", folder.resolve("run")).out().lines().skip(2).findFirst())
        .hasValueSatisfying(line -> assertThat(line).matches("Seat 1 has a \\w+ edge.*"));
    assertThat(Files.readString(folder.resolve("run/report.html")))
        .contains("The worth of each move");
  }

  /** Seat 1 has an edge of 3 points in Pig, which 40 games cannot show. */
  @Test
  void theVerdictOnVariantsSaysWhatEdgeFewGamesCouldMiss() {
    JsonNode report =
        Cli.json("balance " + PIG + " --vary bonus=0,1 --games 40 --player mcts:10 --seed 1");
    Matcher verdict =
        Pattern.compile("No seat shows an edge with bonus=0.* could miss one of up to (.+) points.")
            .matcher(report.at("/verdict/0").asString());

    assertThat(verdict.matches()).isTrue();
    assertThat(Double.parseDouble(verdict.group(1))).isBetween(10.0, 30.0);
  }

  /** With a goal of 20, a start of 3 or 4 points evens the seats. */
  @Test
  void aSearchTunesARule() {
    JsonNode found =
        Cli.json(
            "search "
                + PIG
                + " goal=20 bonus=0..15 --target seat1=50% --player mcts:20 --trials 12k --seed 1");

    assertThat(found.at("/best/variant/bonus").asString()).isIn("2", "3", "4", "5");
  }

  @Test
  void thePigOfTheDocsPlaysAsTheExampleDoes() throws IOException {
    Matcher code =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/own-game.md")));
    assertThat(code.find()).isTrue();
    Path file = Files.writeString(folder.resolve("Pig.java"), code.group(1));
    String run = "run --player mcts:10,Greedy --trials 50 --seed 1";
    JsonNode shown = Cli.json(run, file);

    assertThat(shown.get("fingerprint")).isEqualTo(Cli.json(run, PIG).get("fingerprint"));
    assertThat(shown.at("/parameters/player").asString()).isEqualTo("mcts:10,greedy");
    assertThat(shown.at("/results/0/measures").propertyNames())
        .startsWith("seat1", "seat2")
        .contains("moves");
  }

  @Test
  void checkFailsABrokenGame() {
    Cli check = Cli.run("check " + BIDS + " bug=shares-hand");

    assertThat(check.status()).isOne();
    assertThat(check.out()).contains("a copy shares state");
  }

  @Test
  void aPersonPlaysByNameOrNumberWithHints() {
    Cli game =
        Cli.typing(
            "hint\njump\n" + "Roll\n1\n2\n".repeat(40),
            "play " + PIG + " goal=20 --player greedy --seed 1");

    assertThat(game.out())
        .contains("would play ROLL.", "'jump' is not one of your moves", "Seat 2 plays HOLD.")
        .contains("The game is over.");
  }

  @Test
  void aHiddenPickIsNotAnnounced() {
    Cli game =
        Cli.typing("1\n2\n3\n4\n".repeat(4), "play " + BIDS + " --seat 2 --player random --seed 1");

    assertThat(game.out())
        .contains("Seat 1 moves.", "The game is over.")
        .doesNotContain("Seat 1 plays");
  }

  @Test
  void aSixPointSquidIsTooStrongAndTheUsualOneIsNot() throws IOException {
    String rules = Cli.run("sushi rules original").out();
    Path house =
        Files.writeString(folder.resolve("house.yaml"), rules.replace("squid: 3", "squid: 6"));
    JsonNode found =
        Cli.json("sushi balance --games 150 --seed 1 --vary", "rules=original," + house);

    assertThat(found.at("/variants/0/moves").findValuesAsString("verdict"))
        .doesNotContain("dominant");
    assertThat(found.at("/variants/1/moves/0/move").asString()).isEqualTo("squid");
    assertThat(found.at("/variants/1/moves/0/verdict").asString()).isEqualTo("dominant");
  }

  @Test
  void whatIsNoGameIsRefused() {
    assertThat(Cli.run("balance dice").refusal()).contains("is not a fanfold.core.play.Game");
    assertThat(Cli.run("balance duel --player random,greedy").refusal()).contains("name just one");
    assertThat(Cli.run("play duel --seat 3").refusal()).contains("from 1 to 2");
  }
}
