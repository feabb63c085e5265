package fanfold.games.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.BadInput;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Catalog;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiceTest {
  @ParameterizedTest
  @CsvSource({"1, 72, 4081.29", "1, 79, 10594.69", "0, 79, 134996.89", "0, 71, 40812.88"})
  void knowsHowRareFewEightsAre(int times, int rolls, double oneIn) {
    assertThat(1 / chance(times("" + times), "2d6", "8", rolls).doubleValue())
        .isCloseTo(oneIn, within(0.005));
  }

  @Test
  void aDroughtMayStartAnywhere() {
    assertThat(1 / chance(new Question.Drought(71), "2d6", "8", 79).doubleValue())
        .isCloseTo(19_332.42, within(0.005));
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5, 12, 13})
  void droughtsMatchACountOfAllTosses(int length) {
    long games =
        IntStream.range(1 << 12, 1 << 13)
            .filter(game -> Integer.toBinaryString(game).contains("0".repeat(length)))
            .count();
    assertThat(chance(new Question.Drought(length), "d2", "1", 12).doubleValue())
        .isEqualTo(games / 4096.0);
  }

  @Test
  void tinyChancesDoNotUnderflow() {
    MathContext ten = new MathContext(10);
    assertThat(chance(times("5000"), "d10", "3", 5000).round(ten)).isEqualByComparingTo("1e-5000");
    assertThat(chance(new Question.Drought(9), "100d10", ">100", 9).round(ten))
        .isEqualByComparingTo("1e-900");
  }

  @Test
  void certainAndImpossibleEventsAreExact() {
    assertThat(chance(times("5"), "d6", "<=6", 5)).isEqualByComparingTo("1");
    assertThat(chance(times("0"), "d6", "7", 5)).isEqualByComparingTo("1");
    assertThat(chance(times(">0"), "d6", "7", 5)).isZero();
    assertThat(chance(new Question.Drought(1), "d6", "1-6", 5)).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          2D6         | 6, 8       | 10 | 36
          2d6         | 6 or 8     | 10 | 36
          2d6         | !=7        | 30 | 36
          2d6         | 4 to 6     | 12 | 36
          d20 + 3     | at least 15 | 9 | 20
          d20+3       | 15+        | 9  | 20
          2d6+1d4     | < 5        | 4  | 144
          d6-d4       | -3--2      | 3  | 24
          d%          | <=5;100    | 6  | 100
          """)
  void exactAndSimulatedChancesMatchTheParsedRoll(String roll, String event, int ways, double all) {
    Condition condition = Condition.parse("event", event);
    assertThat(Condition.parse("event", condition.toString())).isEqualTo(condition);
    assertThat(Roll.parse(roll).chanceOf(condition).doubleValue()).isEqualTo(ways / all);
    assertThat(played(Map.of("roll", roll, "event", event, "rolls", "1")))
        .isCloseTo(ways / all, within(0.01));
  }

  @Test
  void playedDroughtsAgreeWithTheExactChance() {
    assertThat(played(Map.of("drought", "20")))
        .isCloseTo(chance(new Question.Drought(20), "2d6", "8", 72).doubleValue(), within(0.01));
  }

  @Test
  void refusesMalformedOrOversizedInput() {
    for (String roll : "|6|2d|0d6|d0|2d6+|2 3d6|101d6|60d6+60d6|d1001|20d1000".split("\\|", -1)) {
      assertThatThrownBy(() -> Roll.parse(roll), roll).isInstanceOf(BadInput.class);
    }
    for (String event : Arrays.asList("", "eight", "6-4", ">4-6", "1.5", "1,000", "99999999999")) {
      assertThatThrownBy(() -> Condition.parse("event", event), event).isInstanceOf(BadInput.class);
    }
  }

  private static double played(Map<String, String> parameters) {
    Batch batch = Batch.of(Dice.NAME, parameters, 1, "test", 40_000);
    return Catalog.installed().run(batch).getFirst().momentsOf(Dice.HAPPENED).mean();
  }

  private static Question times(String count) {
    return new Question.Times(Condition.parse("times", count));
  }

  private static BigDecimal chance(Question question, String roll, String event, int rolls) {
    return question.chance(Roll.parse(roll), Condition.parse("event", event), rolls);
  }
}
