package fanfold.games.sushigo.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.games.sushigo.ruleset.RuleSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CardReaderTest {
  private final Rules rules = RuleSet.named("original").forPlayers(2);
  private final CardReader reader = new CardReader(rules, rules.cards());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "egg egg wasabi squid maki-3",
        "2 eggs, wasabi, squid, Maki 3",
        "2x egg; Squid on wasabi; 1 maki3",
        "egg x2 + wasabi + squid nigiri + maki-3 x 1",
        "1. egg\n2. egg\n3. wasabi\n4. squid\n5. maki-3"
      })
  void readsCounts(String typed) {
    assertThat(reader.read(typed)).hasToString("[egg, egg, wasabi, squid, maki-3]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          3 maki  | maki has several cards; name one of maki-1, maki-2, maki-3
          egg, 2  | unknown card '2'
          100 egg | a count must be a whole number from 0 to 99
          fruit   | the rule set original has no fruit
          """)
  void saysWhatIsWrong(String typed, String message) {
    assertThatThrownBy(() -> reader.read(typed))
        .isInstanceOf(BadInput.class)
        .hasMessageStartingWith(message);
  }
}
