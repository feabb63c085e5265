package fanfold.client.cli.sushi;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ExhaustiveSearchTest {
  @TempDir Path folder;

  @Test
  void aPoorSearchIsCorrectedAndTheRunResumesAlike() throws IOException {
    String nine =
        Cli.run("sushi rules fourteen")
            .out()
            .replaceAll("(?m)^  (tofu|temaki|eel|pudding|sashimi).*\n", "");
    Path rules = Files.writeString(folder.resolve("nine.yaml"), nine);
    String command = "sushi search --exhaustive --rules " + rules;

    JsonNode poor = Cli.json(command + " --seed 1 --games 20k --out", folder.resolve("poor"));
    JsonNode good =
        Cli.json(command + " --seed 2 --games 20M --batches 3 --out", folder.resolve("good"));

    assertThat(poor.get("ordersRaced").asLong()).isEqualTo(362_880 / 36);
    assertThat(poor.get("margin").asDouble()).isLessThanOrEqualTo(0.0005);
    assertThat(poor.at("/best/order")).isEqualTo(good.at("/best/order"));
    Files.delete(folder.resolve("poor/result.json"));
    assertThat(Cli.json("resume", folder.resolve("poor")).get("stages"))
        .isEqualTo(poor.get("stages"));
  }

  @Test
  void aSpaceThatIsTooLargeIsRefusedWithItsSizeAndPrice() {
    assertThat(Cli.run("sushi search --exhaustive --situational").refusal())
        .containsPattern("there are \\d\\.\\d+e\\+\\d+ orders, which would cost at least \\$");
  }
}
