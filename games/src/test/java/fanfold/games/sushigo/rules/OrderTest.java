package fanfold.games.sushigo.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class OrderTest {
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
    assertThat(Order.parse(typed, Rules.FOURTEEN)).hasToString(CLEAN);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          squid        | sqid         | unknown card 'sqid'; did you mean 'squid'?
          squid        | eel          | the order names eel twice
          squid,wasabi | ,            | the order leaves out squid, wasabi
          squid,wasabi | squid wasabi | put commas between the cards in 'squid wasabi'
          """)
  void saysWhatIsWrong(String right, String typed, String message) {
    assertThatThrownBy(() -> Order.parse(CLEAN.replace(right, typed), Rules.FOURTEEN))
        .isInstanceOf(BadInput.class)
        .hasMessage(message);
  }
}
