package fanfold.games.sushigo.referee;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScorerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WASABI WASABI EGG SQUID                      | SQUID WASABI          | 12 | 3
          WASABI TEMPURA SALMON                        | TEMPURA TEMPURA TEMPURA | 6 | 5
          SASHIMI SASHIMI SASHIMI SASHIMI              | SASHIMI               | 10 | 0
          DUMPLING DUMPLING DUMPLING DUMPLING DUMPLING | TOFU TOFU             | 15 | 6
          TOFU TOFU TOFU                               | TOFU                  | 0  | 2
          EEL                                          | EEL EEL               | -3 | 2
          EEL EEL EEL EEL                              | EEL                   | 7  | -3
          MAKI_3                                       | MAKI_1 MAKI_2         | 6  | 6
          MAKI_3                                       | MAKI_2                | 6  | 3
          MAKI_1                                       | WASABI                | 6  | 0
          TEMAKI TEMAKI PUDDING                        | TEMAKI PUDDING        | 4  | 0
          PUDDING                                      | WASABI                | 6  | 0
          """)
  void scoresAsTheRulebookSays(String mine, String theirs, int myTotal, int theirTotal) {
    List<List<Card>> tables = List.of(cards(mine), cards(theirs));
    assertThat(IntStream.of(0, 1).map(seat -> total(tables, seat)))
        .containsExactly(myTotal, theirTotal);
  }

  private static int total(List<List<Card>> tables, int seat) {
    return Rules.FOURTEEN.scoring().stream()
        .mapToInt(rule -> Scorer.points(rule, tables).get(seat))
        .sum();
  }

  private static List<Card> cards(String names) {
    return Arrays.stream(names.split(" ", -1)).map(Card::valueOf).toList();
  }
}
