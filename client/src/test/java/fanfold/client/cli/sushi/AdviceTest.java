package fanfold.client.cli.sushi;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.cli.Cli;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Positions whose right values can be worked out by hand. */
class AdviceTest {
  private static final String PLATTER =
      "sushi advise --seed 1 --games 2k --rules party:points-platter --players 3 --round 3";
  private static final String HAND = "--hand=tea,special-order,salmon,3 dumpling";

  /** The rivals have claimed 8 and 5, and discarded their rolls. */
  private static final List<String> CLAIMED =
      List.of(
          "--hand=uramaki-5,squid",
          "--table=uramaki-5,3 dumpling,2 egg,2 salmon",
          "--rival=3 dumpling,2 egg,salmon",
          "--rival=2 dumpling,2 salmon,squid",
          "--rival-hand=2 onigiri-circle",
          "--rival-hand=2 onigiri-flat");

  @TempDir Path folder;

  @Test
  void anUramakiEarnsThePrizeThatIsLeft() {
    // It then loses by 19 to 22, where the squid wins by 22 to 21.
    JsonNode advice = Cli.json(PLATTER + " --scores 4,0,0 --prizes 0,8,5", CLAIMED.toArray());
    assertThat(advice.findValuesAsString("card")).containsExactly("squid", "uramaki-5");
    assertThat(advice.findValuesAsString("winChance")).containsExactly("1.0", "0.0");
    assertThat(advice.findValuesAsString("pointsNow")).containsExactly("3", "2");
  }

  @Test
  void itAsksForPrizesThatDecideTheGameAndLeavesNoFolder() {
    Path run = folder.resolve("run");
    assertThat(Cli.run(PLATTER + " --scores 4,8,5 --out " + run, CLAIMED.toArray()).refusal())
        .contains("which uramaki prize", "--prizes");
    assertThat(run).doesNotExist();
  }

  @Test
  void anUramakiThatReachesTheGoalShowsItsPrizeEvenInTheLead() {
    JsonNode advice =
        Cli.json(
            PLATTER + " --prizes none", "--hand=uramaki-5,3 egg,4 salmon", "--table=uramaki-5,egg");
    assertThat(pick(advice, "uramaki-5").get("pointsNow").asInt()).isEqualTo(8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "3 ice-cream / egg       | 1  | your table has claimed 8 points",
        "3 Ice Cream/EGG         | 1  | your table has lost 3 cards",
        "none / 3 ice-cream, egg | 12 | ''",
        "/ 3 ice-cream, egg      | 12 | ''"
      })
  void aSpecialOrderCopiesOnlyThisRoundsDesserts(String table, int points, String guess) {
    JsonNode advice = Cli.json(PLATTER, HAND, "--table", table);
    assertThat(pick(advice, "special-order").get("pointsNow").asInt()).isEqualTo(points);
    assertThat(advice.get("guesses").toString()).contains(guess);
    assertThat(advice.get("guesses").isEmpty()).isEqualTo(guess.isEmpty());
  }

  @Test
  void itAsksWhichDessertsAreOldOnlyWhereThatMatters() {
    assertThat(Cli.run(PLATTER, HAND, "--table=3 ice-cream,egg").refusal())
        .contains("which desserts are from earlier rounds", "slash");
    assertThat(
            Cli.run(
                    "sushi advise --seed 1 --games 2k --rules party:cutthroat-combo --round 2",
                    "--hand=squid,3 egg,4 tofu",
                    "--table=pudding,salmon")
                .out())
        .contains("take", "your table has 0 desserts of earlier rounds");
  }

  /** This ending has far more positions than a player remembers between games. */
  @Test
  void anEndingWithChopsticksOnBothTablesIsAnswered() {
    JsonNode advice =
        Cli.json(
            "sushi advise --seed 1 --rules original --round 3 --scores 30,28",
            "--hand=squid,sashimi,maki-3,pudding,wasabi",
            "--rival-hand=egg,tempura,dumpling,salmon,maki-2",
            "--table=none / 2 sashimi, tempura, dumpling, chopsticks",
            "--rival=none / maki-3, tempura, 2 dumpling, chopsticks");
    assertThat(advice.get("exact").asBoolean()).isTrue();
    assertThat(advice.get("best").asString()).isEqualTo("pudding");
  }

  @Test
  void aSolvedEndingBeforeTheLastRoundHasAMeasuredChance() {
    // Play-outs give 79.6% for the same lead one pick earlier.
    JsonNode advice =
        Cli.json(
            "sushi advise --seed 1 --games 4k --rules original",
            "--hand=maki-1,maki-2,sashimi,2 dumpling",
            "--table=wasabi,salmon,2 pudding,dumpling",
            "--rival=salmon,maki-3,pudding,maki-2,salmon",
            "--rival-hand=maki-1,maki-2,sashimi,tempura,chopsticks");
    assertThat(advice.get("solved").asBoolean()).isTrue();
    assertThat(advice.get("exact").asBoolean()).isFalse();
    assertThat(advice.at("/picks/0/low").asDouble()).isBetween(0.75, 0.796);
    assertThat(advice.at("/picks/0/high").asDouble()).isBetween(0.796, 0.84);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--prizes=0,5,0  | 4 egg             | a prize of 5 cannot have been claimed",
        "--prizes=13,0,0 | egg               | Join two of one player with +",
        "--prizes=8,0    | egg               | 3 players need 3 prizes",
        "--prizes=8,0,0  | 4 egg             | does not fit its prize",
        "--prizes=none   | 2 uramaki-5,2 egg | leave out the uramaki that claimed one",
        "--prizes=none   | 3 egg,special-order | list a special order as the card that it copies"
      })
  void refusesWhatCannotBe(String prizes, String table, String message) {
    assertThat(Cli.run(PLATTER, HAND, prizes, "--table", table).refusal()).contains(message);
  }

  private static JsonNode pick(JsonNode advice, String card) {
    return advice
        .get("picks")
        .valueStream()
        .filter(pick -> pick.get("card").asString().equals(card))
        .findFirst()
        .orElseThrow();
  }
}
