package fanfold.client.cli.sushi;

import static fanfold.client.cli.Cli.ORDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import fanfold.client.cli.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SushiCommandsTest {
  private static final String LISTED =
      "maki-1,maki-2,maki-3,sashimi,egg,salmon,squid,wasabi,pudding,tempura,dumpling,tofu,eel,temaki";

  @Test
  void evalComparesOrdersOnTheSameDeals() {
    JsonNode eval =
        Cli.json(
            "sushi eval --seed 9007199254740993 --games 1,000,001 --order",
            ORDER,
            "--order",
            LISTED);
    assertThat(eval.get("seed").stringValue()).isEqualTo("9007199254740993");
    JsonNode first = eval.at("/results/0");
    assertThat(
            first.get("wins").asLong() + first.get("ties").asLong() + first.get("losses").asLong())
        .isEqualTo(1_000_001);
    // The win shares of an independent implementation, to four standard errors.
    assertThat(first.get("winShare").asDouble()).isCloseTo(0.71051, within(0.0019));
    assertThat(eval.at("/results/1/difference/mean").asDouble())
        .isCloseTo(0.34934 - 0.71051, within(0.0027));
    assertThat(first.get("high").asDouble() - first.get("low").asDouble())
        .isCloseTo(
            2 * 1.96 * Math.sqrt(0.70607 + 0.00888 / 4 - 0.71051 * 0.71051) / 1000, within(1e-5));
  }

  @Test
  void neitherThreadsNorBatchesChangeTheAnswer() {
    String eval = "sushi eval --seed 1 --games 1e5 --opponent Random_Order --order " + ORDER;
    assertThat(Cli.run(eval + " --threads 1").out())
        .isEqualTo(Cli.run(eval + " --threads 5 --batches 7").out())
        .isNotEqualTo(Cli.run(eval.replace("--seed 1", "--seed 2")).out());
  }

  @Test
  void searchComesWithinAFifthOfAPointOfTheBestKnownOnATenthOfItsBudget() {
    JsonNode search = Cli.json("sushi search --seed 1 --games 30M");
    assertThat(search.get("gamesPlayed").asLong()).isEqualTo(30_000_000);
    assertThat(search.at("/best/winShare").asDouble()).isCloseTo(0.9393, within(0.002));
    assertThat(search.at("/best/order").valueStream().map(JsonNode::asString))
        .containsSubsequence("maki-3", "maki-2", "maki-1")
        .containsSubsequence("squid", "salmon", "egg");
  }

  @Test
  void evalAndReplayReadWell() throws IOException {
    Snapshot.verify(
        "sushi-eval",
        Cli.run("sushi eval --seed 1 --games 10k --order", ORDER, "--order", LISTED).out());
    Snapshot.verify("sushi-replay", Cli.run("sushi replay --seed 1 --game 3 --order", ORDER).out());
  }

  @Test
  void ordersGoByTheNamesOfTheirFiles(@TempDir Path folder) throws IOException {
    Path mine = Files.writeString(folder.resolve("mine.txt"), ORDER);
    Path yours = Files.writeString(folder.resolve("yours.txt"), LISTED);
    assertThat(Cli.run("sushi eval --games 100 --order", mine, "--order", yours).out())
        .contains(yours + ": " + LISTED, "ahead of " + mine);
    Files.writeString(yours, "squid");
    assertThat(Cli.run("sushi eval --order", mine, "--order", yours).refusal())
        .contains("yours.txt: the order leaves out");
  }

  @Test
  void adviceSaysWhenPicksAreTooCloseToCall() {
    // The two shapes are alike in all but name.
    assertThat(
            Cli.run(
                    "sushi advise --rules party:master-menu --seed 1 --games 500"
                        + " --hand onigiri-circle,onigiri-flat")
                .out())
        .contains("(party:master-menu, 3 players)", "Too close to call: onigiri-");
  }

  @Test
  void badInputGetsOneClearLine() throws IOException {
    String refusals =
        Stream.of(
                "sushi",
                "sushi serch",
                "sushi eval",
                "sushi eval --order " + ORDER.replace("squid", "sqid"),
                "sushi eval --order " + ORDER.replace(",pudding", ""),
                "sushi eval --order " + ORDER + ",eel",
                "sushi eval --order ORDER --opponent randm",
                "sushi eval --order ORDER --opponent random --opponent random",
                "sushi eval --order ORDER --players 3",
                "sushi eval --order ORDER --rules forteen",
                "sushi eval --order ORDER --games 0",
                "sushi eval --order ORDER --games 1e30",
                "sushi eval --order ORDER --games lots",
                "sushi eval --order ORDER --gmes 5",
                "sushi eval --order ORDER --seed 1.5",
                "sushi eval --order ORDER --threads 0",
                "sushi eval --order ORDER --backend cloud",
                "sushi eval --order ORDER --max-cost NaN",
                "sushi eval --order ORDER --endpoint-url http://me:secret@127.0.0.1",
                "sushi replay --order ORDER --game 11 --games 10",
                "sushi eval --order ORDER --rules nowhere.yaml",
                "sushi eval --order ORDER --rules party",
                "sushi eval --order runs/sheet",
                "sushi eval --order .",
                "sushi search --rules party:master-menu --players 2",
                "sushi rules party:maki,eel,tofu,miso,tea,fruit",
                "sushi advise --hand squid,chopsticks",
                "sushi advise --hand squid --rival egg --rival egg",
                "sushi search --population 1",
                "sushi search --games 50")
            .map(words -> words + "\n  " + Cli.run(words.replace("ORDER", ORDER)).refusal() + "\n")
            .collect(Collectors.joining());
    Snapshot.verify("sushi-refusals", refusals);
  }
}
