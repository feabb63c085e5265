package fanfold.client.cli.sushi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.analysis.sushi.ExceptionPruner;
import fanfold.client.cli.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CheatSheetTest {
  @TempDir Path run;

  @Test
  void aSituationalSearchEndsWithASheetThatEvalReadsBack() {
    JsonNode search =
        Cli.json("sushi search --situational --seed 1 --games 6M --population 20 --out", run);
    assertThat(search.get("gamesPlayed").asLong()).isEqualTo(6_000_000);
    // No plain order wins more than 93.93%.
    assertThat(search.at("/best/low").asDouble()).isGreaterThan(0.9393);

    assertThat(search.at("/sheet/exceptions").size()).isBetween(1, ExceptionPruner.MOST_EXCEPTIONS);
    assertThat(search.at("/sheet/against").valueStream().map(row -> row.get("opponent").asString()))
        .containsExactly("random", "greedy", "regular", "lookahead");
    assertThat(run.resolve("report.html")).content().contains("<section class=\"card\">");

    JsonNode eval =
        Cli.json(
            "sushi eval --seed 2 --games 200k --order",
            run.resolve("sheet.txt"),
            "--order",
            run.resolve("order.txt"));
    assertThat(eval.at("/results/1/order")).isEqualTo(search.at("/best/order"));
    assertThat(eval.at("/results/1/difference/mean").asDouble())
        .isCloseTo(search.at("/sheet/against/0/cost/mean").asDouble(), within(0.005));
  }

  @Test
  void aSearchOfTheRealGameIsMadeAndMeasuredAgainstRegular() {
    JsonNode search = Cli.json("sushi search --rules original --seed 1 --games 200k --out", run);

    assertThat(search.at("/sheet/exceptions").size()).isBetween(1, ExceptionPruner.MOST_EXCEPTIONS);
    assertThat(search.at("/sheet/against/1/opponent").asString()).isEqualTo("greedy");
    assertThat(search.at("/sheet/against/1/sheet/low").asDouble()).isGreaterThan(0.6);
  }

  @Test
  void aRobustSearchOfAMenuSpendsItsBudgetAndNamesACounter() throws IOException {
    JsonNode search =
        Cli.json(
            "sushi search --robust --rules party:dinner-for-two --seed 1 --games 50k --population 6 --out",
            run);
    assertThat(search.get("gamesPlayed").asLong()).isEqualTo(50_000);
    assertThat(search.get("strongestCounter")).hasSize(21).isNotEqualTo(search.at("/best/order"));
    assertThat(search.at("/best/winShare").asDouble()).isBetween(0.2, 0.7);
    assertThat(Files.readAllLines(run.resolve("order-1.txt")))
        .isEqualTo(search.at("/entrants/0/order").valueStream().map(JsonNode::asString).toList());
  }
}
