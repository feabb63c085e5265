package fanfold.client.cli.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class DiceCommandTest {
  private static final String CATAN = "dice --roll 2d6 --event 8 --seed 1 --games 50k ";

  @Test
  void showsTheChancesOfExactlyAndOfAtMost() {
    assertThat(Cli.run(CATAN + "--rolls 72 --times 1").out())
        .containsPattern("exactly 1 time +0.0245021% +1 in 4,081.29")
        .containsPattern("at most 1 time +0.026612% +1 in 3,757.71");
  }

  @Test
  void theEstimateCoversTheExactChance() {
    JsonNode json = Cli.json(CATAN + "--rolls 79 --drought 71");
    assertThat(1 / json.get("exact").asDouble()).isCloseTo(19_332.42, within(0.005));
    assertThat(json.get("exact").asDouble())
        .isBetween(json.get("low").asDouble(), json.get("high").asDouble());
  }

  @Test
  void printsChancesTooSmallForADouble() {
    String command = "dice --roll d10 --event 1 --rolls 500 --times 500 --games 10";
    assertThat(Cli.run(command).out()).contains("1.00000e-498%", "1 in 1.00000e+500");
    assertThat(Cli.run(command + " --json").out()).contains("\"exact\" : 1E-500");
  }

  @ParameterizedTest
  @ValueSource(strings = {"10 or more", "More than 9", "10\u201312,", "4 or less", "fewer than 5"})
  void readsAnEventInWords(String event) {
    assertThat(Cli.run("dice --games 1 --event", event).out())
        .contains("1 in 6.00", "of 1 game,")
        .doesNotContain("at most 1 time");
  }

  @Test
  void chartsOneGameWithoutAnEvent() {
    JsonNode distributions =
        Cli.json("dice --roll 2d6+d4 --rolls 144 --seed 1").get("distributions");
    assertThat(distributions.findValuesAsString("of"))
        .containsExactly("sum", "face of a d4", "face of a d6");
    assertThat(distributions.at("/0/expected/1").asDouble()).isCloseTo(3, within(1e-9));
    assertThat(distributions.at("/2/rolled").valueStream().mapToInt(JsonNode::asInt).sum())
        .isEqualTo(288);
  }

  @ParameterizedTest
  @CsvSource({
    "--times 1, need an --event",
    "--event 8 --times 1 --drought 3, two questions",
    "--event 8 --rolls 1M, from 1 to 100",
    "--roll 1000d6, from 1 to 100",
    "--event eight, --event is a value",
    "'--event 8 --rolls 9000 --times 1,500', could be one count or two",
    "--event 8 --times <0, cannot be below 0"
  })
  void refusesInOneLine(String options, String cause) {
    assertThat(Cli.run("dice " + options).refusal()).contains(cause);
  }
}
