package fanfold.client.cli.sushi;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class WeightsTest {
  private static final String EVAL =
      "sushi eval --player regular --opponent regular --seed 3 --games 200";
  private static final String TRAINING = "Training regular";

  @TempDir Path folder;

  @Test
  void houseRulesAreAdaptedOnceWithTheReleasedResultEitherWay() throws IOException {
    String yaml = Cli.run("sushi rules original").out().replace("rounds: 3", "rounds: 1");
    Path rules = Files.writeString(folder.resolve("house.yaml"), yaml);
    Cli first = Cli.cachingIn(folder, EVAL, "--rules", rules);
    assertThat(first.err()).contains(TRAINING);
    assertThat(first.out()).contains("fingerprint 01f7883df4a13c00");

    Files.writeString(rules, "# Ours\n" + yaml);
    Cli second = Cli.cachingIn(folder, EVAL, "--rules", rules);
    assertThat(second.err()).doesNotContain(TRAINING);
    assertThat(second.out()).isEqualTo(first.out());

    try (Stream<Path> files = Files.list(folder)) {
      Path kept = files.filter(file -> !file.equals(rules)).findFirst().orElseThrow();
      Files.writeString(kept, Files.readString(kept).replaceFirst(",", ",1"));
    }
    Cli damaged = Cli.cachingIn(folder, EVAL, "--rules", rules);
    assertThat(damaged.err()).contains(TRAINING);
    assertThat(damaged.out()).isEqualTo(first.out());
  }

  @Test
  void weightsForOtherRulesAreRefusedOrRemarkedOn() {
    Path weights = trained("original");
    assertThat(Cli.json(EVAL + " --rules original --weights", weights).has("remarks")).isFalse();
    assertThat(Cli.run(EVAL + " --weights", weights).refusal())
        .contains("trained for original with 2 players, without tofu");
    assertThat(Cli.run(EVAL + " --rules party:sushi-go --weights", weights).out())
        .contains("trained for other rules than these, namely original with 2 players");
    assertThat(
            Cli.run("sushi eval --rules original --player greedy --games 9 --weights", weights)
                .out())
        .contains("neither is at this table");
  }

  @Test
  void aSearchAgainstRandomMeasuresItsSheetWithTheGivenWeights() {
    String search = "sushi search --opponent random --games 3M --seed 1";
    JsonNode shipped = Cli.json(search).at("/sheet/against/2");
    JsonNode untrained = Cli.json(search, "--weights", trained("fourteen")).at("/sheet/against/2");
    assertThat(shipped.get("opponent").asString()).isEqualTo("regular");
    assertThat(untrained.at("/sheet/low").asDouble())
        .isGreaterThan(shipped.at("/sheet/high").asDouble());
  }

  /** Weights from next to no training. */
  private Path trained(String rules) {
    Cli.json("sushi train --games 2 --seed 1 --rules", rules, "--out", folder.resolve(rules));
    return folder.resolve(rules).resolve("weights.csv");
  }
}
