package fanfold.client.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class ForAClassTest {
  @TempDir Path folder;

  @Test
  void diceShowsEveryCountAndMarksTheAskedOne() {
    String command = "dice --event 8 --rolls 72 --times 1 --games 10";
    JsonNode distribution = Cli.json(command).get("distribution");

    assertThat(distribution).hasSize(73);
    assertThat(distribution.get(1).asDouble())
        .isCloseTo(72 * 5 / 36.0 * Math.pow(31 / 36.0, 71), withinPercentage(1e-9));
    assertThat(Cli.run(command).out().lines().filter(line -> line.contains("<- asked")))
        .singleElement()
        .asString()
        .startsWith("    1 ");
  }

  @Test
  void aLongGameGroupsItsCounts() {
    assertThat(Cli.run("dice --event 8 --rolls 100000 --times >=14000 --games 1").out().lines())
        .hasSizeBetween(50, 130)
        .anyMatch(line -> line.matches(" *14000 to .*asked"));
  }

  @Test
  void aLocalReportHasNoTimeline() {
    Cli.run("dice --event 8 --games 10 --out", folder);

    assertThat(folder.resolve("report.html"))
        .content()
        .contains("data-chart=\"Chances\"")
        .doesNotContain("<figcaption>Timeline");
  }

  @Test
  void solveDrawsTheMagicSquare() {
    Cli.run("duel solve --moves 5,3 --out", folder);

    assertThat(folder.resolve("report.html"))
        .content()
        .contains("data-chart=\"Square\"", "\"first\":[\"5\"],\"second\":[\"3\"]");
  }

  @Test
  void twoPeopleCanDuel() {
    assertThat(Cli.typing("1\n2\n5\n3\n9\n", "duel play --first human --second human").out())
        .contains("The second player picks.", "The first player wins: 1 + 5 + 9")
        .doesNotContain("perfect");
  }
}
