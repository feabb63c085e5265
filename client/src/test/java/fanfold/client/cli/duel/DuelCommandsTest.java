package fanfold.client.cli.duel;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Snapshot;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class DuelCommandsTest {
  @Test
  void solveShowsThePicksTheSetsAndTheSquare() throws IOException {
    Snapshot.verify("duel/solve", Cli.run("duel solve --moves 5,3").out());
  }

  @Test
  void solveValuesEachMoveForThePlayerWhoMakesIt() {
    JsonNode json = Cli.json("duel solve --numbers -4.1,-2.2,...,11.1 --target 10.5 --moves 3.5");
    assertThat(json.get("outcome").asString()).isEqualTo("draw");
    assertThat(json.get("moves")).hasSize(8);
    assertThat(json.at("/moves/-2.2").asString()).isEqualTo("draw");
    assertThat(json.at("/moves/-4.1").asString()).isEqualTo("loss");
  }

  @Test
  void aFinishedGameHasAWinnerAndNoMoves() {
    JsonNode json = Cli.json("duel solve --moves 2,1,3,5,4,9");
    assertThat(json.get("outcome").asString()).isEqualTo("second");
    assertThat(json.get("moves")).isEmpty();
  }

  @Test
  void simulateCountsEveryGame() {
    JsonNode json = Cli.json("duel simulate --first Perfect --games 1001 --seed 1");
    assertThat(json.get("secondWins").asLong()).isZero();
    assertThat(json.get("draws").asLong()).isBetween(1L, 100L);
    assertThat(json.get("firstWins").asLong() + json.get("draws").asLong()).isEqualTo(1001);
  }

  @Test
  void playGivesHintsAndAsksAgainAfterBadInput() throws IOException {
    Cli game =
        Cli.typing("HINT\nhelp\n5\nten\n\n4 6\n2\n4\n6\n9\n", "duel play --moves 5,3 --seed 1");
    assertThat(game.out()).contains("5 is taken already.", "You win: ");
    Snapshot.verify("duel/play", game.out());
  }

  @Test
  void theOpponentMayOpenAndTheInputMayEnd() {
    assertThat(Cli.run("duel play --first blocker").out())
        .containsSubsequence("Your opponent picks", "Your pick>", "You left the game.");
  }

  @ParameterizedTest
  @CsvSource({
    "solve --bubbles x, --bubbles must be 9 or 16",
    "solve --bubbles 25, must be 9 or 16",
    "solve --bubbles 16 --numbers 1...9, --numbers has 9",
    "simulate --first perfet, did you mean 'perfect'",
    "'simulate --moves 1,2,5,3,9', the game is over",
    "play --first random --second random, name one opponent"
  })
  void refusesInOneLine(String words, String cause) {
    assertThat(Cli.run("duel " + words).refusal()).contains(cause);
  }
}
