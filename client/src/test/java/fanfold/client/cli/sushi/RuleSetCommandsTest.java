package fanfold.client.cli.sushi;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Snapshot;
import fanfold.client.cli.options.TextOrFile;
import fanfold.games.sushigo.GameCost;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RuleSetCommandsTest {
  private static final String ORDER =
      "squid,wasabi,salmon,tempura,maki-3,dumpling,sashimi,pudding,chopsticks,maki-2,egg,maki-1";

  @TempDir Path folder;

  @Test
  void aPrintedRuleSetPlaysLikeItsName() throws IOException {
    for (JsonNode set : Cli.json("sushi rules").get("ruleSets")) {
      String name = set.get("name").asString();
      Path file =
          Files.writeString(folder.resolve("rules.yaml"), Cli.run("sushi rules", name).out());
      String order =
          String.join(",", set.get("cards").valueStream().map(JsonNode::asString).toList());
      String eval =
          "sushi eval --seed 1 --games 200 --order %s --players %s --rules"
              .formatted(order, set.at("/players/fewest"));
      assertThat(Cli.json(eval, file)).isEqualTo(Cli.json(eval, name));
    }
  }

  /** The files are from release 0.1.0, whose rule sets named no opponent. */
  @ParameterizedTest
  @ValueSource(strings = {"fourteen", "original"})
  void aSavedRuleSetGetsTheSearchOfItsName(String name) {
    String search = "sushi search --games 5k --seed 1 --rules";
    JsonNode saved = Cli.json(search, "src/test/resources/released/files/" + name + ".yaml");
    assertThat(saved.get("fingerprint")).isEqualTo(Cli.json(search, name).get("fingerprint"));
  }

  @Test
  void aRuleSetStatesWhomASearchMeets() throws IOException {
    String yaml =
        Cli.run("sushi rules fourteen").out().replace("opponent: random", "opponent: Greedy");
    Path file = Files.writeString(folder.resolve("house.yaml"), yaml);
    assertThat(Cli.run("sushi search --games 2k --rules", file).out())
        .startsWith("Sushi Go (fourteen, 2 players) against greedy");
  }

  @Test
  void aResumedRunNeedsNoRuleFile() throws IOException {
    String yaml = Cli.run("sushi rules original").out().replace("rounds: 3", "rounds: 1");
    Path file = Files.writeString(folder.resolve("house.yaml"), yaml);
    Path run = folder.resolve("run");
    JsonNode first =
        Cli.json(
            "sushi eval --games 1k --idle-chopsticks --order",
            ORDER,
            "--rules",
            file,
            "--out",
            run);
    assertThat(first.at("/results/0/meanScore").asDouble()).isBetween(12.0, 25.0);
    Files.delete(file);
    assertThat(Cli.json("resume", run)).isEqualTo(first);
  }

  @Test
  void aSlowTableGetsFewerGamesByDefault() {
    Match table =
        new Match(RuleSet.named("original").forPlayers(5), List.of(Strategy.Named.LOOKAHEAD));

    assertThat(GameCost.of(table, List.of(Strategy.Named.GREEDY)).roundTrialsIn(10))
        .isBetween(100L, 10_000L);
  }

  @Test
  void aFileNamedRandomDoesNotChangeTheOpponentRandom() {
    Rules rules = RuleSet.named("fourteen").forPlayers(2);
    TableOptions table = new TableOptions();
    table.opponents.add("random");

    Match match = table.match(rules, _ -> TextOrFile.of(ORDER), _ -> {}, Strategy.Named.GREEDY);

    assertThat(match.opponents()).containsExactly(Strategy.Named.RANDOM);
  }

  @Test
  void aRuleSetsNameStaysText() throws IOException {
    String yaml = Cli.run("sushi rules original").out().replace("original", "<b>100%s</b>");
    Path file = Files.writeString(folder.resolve("house.yaml"), yaml);
    assertThat(Cli.run("sushi rules", file).out()).contains("can be played", "<b>100%s</b>");
    Path run = folder.resolve("run");
    Cli.json("sushi eval --games 10 --order", ORDER, "--rules", file, "--out", run);
    assertThat(run.resolve("report.html"))
        .content()
        .contains("<h1>Sushi Go (&lt;b&gt;100%s&lt;/b&gt; from a file");
  }

  @Test
  void aLongOrderIsPrintedSoThatItReadsBack() {
    Rules rules = RuleSet.named("original").forPlayers(2);
    Order order = Order.of(rules.entries());
    String printed = SushiText.of(new PlayerOptions.Entrant("order 1", order));
    assertThat(printed.lines()).hasSizeGreaterThan(2).allMatch(line -> line.length() < 80);
    assertThat(Order.parse(printed, rules)).isEqualTo(order);
  }

  @Test
  void listingsReplaysAndAdviceReadWell() throws IOException {
    Snapshot.verify("sushi-rules", Cli.run("sushi rules").out());
    Snapshot.verify("sushi-rules-party", Cli.run("sushi rules party:dinner-for-two").out());
    Snapshot.verify(
        "sushi-replay-original",
        Cli.run("sushi replay --rules original --opponent greedy --seed 1 --order", ORDER).out());
    Snapshot.verify(
        "sushi-advise",
        Cli.run(
                "sushi advise --rules original --seed 1 --games 2k --hand squid,sashimi,maki3,egg"
                    + " --table sashimi,sashimi,tempura,tempura,egg,wasabi --order",
                ORDER)
            .out());
  }
}
