package fanfold.client.cli.sushi;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class RealPlayersTest {
  private static final String ORIGINAL = " --rules original --seed 1";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"regular, 2, 0.68", "regular, 4, 0.33", "expert, 2, 0.72"})
  void aRealPlayerBeatsLookahead(String player, int players, double least) {
    JsonNode eval =
        Cli.json(
            "sushi eval --idle-chopsticks --opponent lookahead --games 200" + ORIGINAL,
            "--player",
            player,
            "--players",
            players);

    assertThat(eval.at("/results/0/winShare").asDouble()).isGreaterThan(least);
  }

  @Test
  void trainingGivesTheSameWeightsHoweverItIsCutAndTheyBeatGreedy() {
    Cli.json("sushi train --games 12k --threads 1" + ORIGINAL, "--out", folder.resolve("one"));
    Cli.json("sushi train --games 12k --batches 3" + ORIGINAL, "--out", folder.resolve("three"));
    Path weights = folder.resolve("one/weights.csv");

    assertThat(weights).hasSameTextualContentAs(folder.resolve("three/weights.csv"));
    assertThat(
            Cli.json(
                    "sushi eval --player regular --opponent greedy --games 500" + ORIGINAL,
                    "--weights",
                    weights)
                .at("/results/0/winShare")
                .asDouble())
        .isGreaterThan(0.7);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sashimi,salmon,egg | 2 sashimi, 2 tempura, 3 dumpling | sashimi
          wasabi, pudding, 2 egg, 2 maki1, 2 dumpling, tempura, sashimi | none | wasabi
          """)
  void adviceTakesWhatGoodPlayersTake(String hand, String table, String best) {
    assertThat(
            Cli.json("sushi advise --games 5k" + ORIGINAL, "--hand", hand, "--table", table)
                .get("best")
                .asString())
        .isEqualTo(best);
  }

  @Test
  void adviceFindsTheBlockThatWinsByForce() {
    // A third sashimi would give the rival 10 pointsand the game.
    JsonNode advice =
        Cli.json(
            "sushi advise --round 3 --scores 32,30 --hand squid,sashimi --rival-hand egg,egg"
                + ORIGINAL,
            "--table",
            "4 tempura, 4 salmon",
            "--rival",
            "4 tempura, 2 salmon, 2 sashimi");

    assertThat(advice.get("solved").asBoolean()).isTrue();
    assertThat(advice.get("best").asString()).isEqualTo("sashimi");
    assertThat(advice.findValues("winChance"))
        .extracting(JsonNode::asDouble)
        .containsExactly(1.0, 0.0);
  }

  @Test
  void aPersonPlaysAWholeGameWithAHintAndASlip() {
    Cli game =
        Cli.typing("hint\nnonsense\n" + "1\n".repeat(12), "sushi play --opponent greedy --seed 1");

    assertThat(game.out())
        .contains("Your chances", "nonsense", "That was costly", "The game is over")
        .contains(
            "everyone playing like regular",
            "You are playing against greedy",
            "Lead this round is");
  }

  /** The fingerprints are those of release 0.2.0. */
  @ParameterizedTest
  @CsvSource({
    "original,             2, expert,    20,  4633e771556c5725",
    "party:dinner-for-two, 2, expert,    20,  959b542aaddabe76",
    "party:master-menu,    4, expert,    4,   c90dd2c2c303f306",
    "party:points-platter, 4, regular,   300, d86195263b33ca09",
    "party:party-sampler,  3, lookahead, 20,  43e1aaf6ddece88d",
    "party:big-banquet,    8, greedy,    100, 189847b61b9dff18"
  })
  void thePlayersKeepTheirPicks(
      String rules, int seats, String player, int games, String fingerprint) {
    JsonNode eval =
        Cli.json(
            "sushi eval --opponent regular --seed 3 --rules %s --players %s --player %s --games %s"
                .formatted(rules, seats, player, games));
    assertThat(eval.get("fingerprint").asString()).isEqualTo(fingerprint);
  }
}
