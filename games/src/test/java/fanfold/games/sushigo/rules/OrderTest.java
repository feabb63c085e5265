package fanfold.games.sushigo.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.games.sushigo.book.RuleSet;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OrderTest {
  private static final Rules FOURTEEN = RuleSet.named("fourteen").forPlayers(2);
  private static final String CLEAN =
      "squid,wasabi,salmon,tofu,maki-3,temaki,dumpling,tempura,eel,maki-2,egg,sashimi,maki-1,pudding";

  static Stream<String> asPeopleTypeIt() {
    return Stream.of(
        CLEAN.replace("maki-", "Maki ").replace(",", " > "),
        CLEAN.replace("maki-", "MAKI").replace(",", ";") + ";",
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", ", ") + ".",
        "\uFEFF" + CLEAN.replace(",", " \r\n\r\n") + "\r\n",
        "1. " + CLEAN.replace(",", "\n2) "),
        "[\"" + CLEAN.replace(",", "\",\"") + "\"]");
  }

  @ParameterizedTest
  @MethodSource("asPeopleTypeIt")
  void readsOrders(String typed) {
    assertThat(Order.parse(typed, FOURTEEN)).hasToString(CLEAN);
  }

  @Test
  void readsSituationsAndTiers() {
    Order order =
        Order.parse(
            "Sashimi, if it is your third = squid if on wasabi; " + CLEAN.replace("egg,", "egg = "),
            FOURTEEN);
    assertThat(order.words())
        .startsWith("sashimi-if-third=squid-if-on-wasabi", "squid")
        .contains("egg=sashimi");
  }

  @Test
  void readsBackEveryEntryOfEveryRuleSet() {
    for (RuleSet set : RuleSet.builtIn()) {
      Rules rules = set.forPlayers(set.seats().fewest());
      Order order = Order.of(rules.entries());
      List<String> sentences = rules.entries().stream().map(Entry::sentence).toList();
      assertThat(rules.entries()).hasSizeGreaterThan(rules.plainEntries().size() + 4);
      assertThat(Order.parse(order.toString(), rules)).isEqualTo(order);
      assertThat(Order.parse(String.join("\n", sentences), rules)).isEqualTo(order);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          squid        | sqid         | unknown card 'sqid'; did you mean 'squid'?
          squid        | eel if 3rd   | unknown card 'eel if 3rd'; did you mean 'eel-if-third'?
          squid        | eel          | the order names eel twice
          squid,wasabi | ,            | the order leaves out squid, wasabi
          squid,wasabi | squid wasabi | put commas between the cards in 'squid wasabi'
          """)
  void saysWhatIsWrong(String right, String typed, String message) {
    assertThatThrownBy(() -> Order.parse(CLEAN.replace(right, typed), FOURTEEN))
        .isInstanceOf(BadInput.class)
        .hasMessage(message);
  }
}
