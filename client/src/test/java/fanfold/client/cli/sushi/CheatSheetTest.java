package fanfold.client.cli.sushi;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.analysis.sushi.ExceptionPruner;
import fanfold.client.analysis.sushi.ShippedSheets;
import fanfold.client.cli.Cli;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class CheatSheetTest {
  private static final String FIRST_MEAL = " --rules party:my-first-meal --players 4";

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
  void everyNamedTableHasASheetThatFitsOnACard() {
    for (RuleSet set : RuleSet.builtIn()) {
      for (int players = set.seats().fewest(); players <= set.seats().most(); players++) {
        Match match = new Match(set.forPlayers(players), List.of(set.opponent(players)));
        assertThat(ShippedSheets.of(match).orElseThrow().exceptions())
            .hasSizeLessThanOrEqualTo(ExceptionPruner.MOST_EXCEPTIONS);
      }
    }
  }

  @Test
  void aFamilyGetsACardThatComesFirstAndReadsBack() throws IOException {
    String card = Cli.run("sushi sheet --seed 1" + FIRST_MEAL, "--out", run).out();
    assertThat(card).contains("against regular (95% interval", "If two lines fit", "(unless line");
    assertThat(run.resolve("report.html")).content().contains("</h1>\n<section class=\"card\">");
    String lines = card.lines().filter(line -> line.matches(" +\\d+ .*")).collect(joining("\n"));
    assertThat(Order.parse(lines, RuleSet.named("party:my-first-meal").forPlayers(4)).words())
        .isEqualTo(Files.readAllLines(run.resolve("sheet.txt")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3 ice-cream / 3 egg    | ice-cream,tea,squid,maki-3,miso,wasabi | ice-cream",
        "/ 2 sashimi, egg       | sashimi,tea,squid,maki-3,miso,wasabi   | sashimi"
      })
  void theFirstMealsSheetCompletesASetThatPays(String table, String hand, String card) {
    JsonNode sheet = Cli.json("sushi sheet --seed 1" + FIRST_MEAL, "--out", run);
    // The sheet of release 0.2.0 wins 16%.
    assertThat(sheet.at("/sheet/against/0/sheet/low").asDouble()).isGreaterThan(0.18);
    JsonNode advice =
        Cli.json(
            "sushi advise --round 2 --games 100" + FIRST_MEAL,
            "--table=" + table,
            "--hand=" + hand,
            "--order=" + run.resolve("sheet.txt"));
    assertThat(advice.get("orderTakes").toString()).isEqualTo("[\"" + card + "\"]");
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
