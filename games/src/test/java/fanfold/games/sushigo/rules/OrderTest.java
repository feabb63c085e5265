package fanfold.games.sushigo.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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
        CLEAN.replace(",", " "),
        "My order: " + CLEAN,
        "Sushi Go, 2025/03/01\n\nBest first:\n- " + CLEAN.replace(",", "\n- "),
        "# squid first\n" + CLEAN.replace(",", "  # if in doubt, egg\n"),
        "rank,card\r\n" + numbered("%s,\"%s\"\r\n"),
        "Our order,\n,\nrank,card\n" + numbered("%s.0,%s\n"),
        "Card;Rank\n" + numbered("%2$s;%1$s\n"),
        numbered("#%02d %s\n"),
        "rank,card,notes\n" + numbered("%s,%s,better than egg, if late\n"),
        numbered("%s - %s\n"),
        numbered("%s,%s,good\n"),
        "Best to worst\n• " + CLEAN.replaceAll("maki-(.)", "Maki Roll ($1)").replace(",", "\n• "),
        numbered("%s: %s\n"),
        numbered("Rank %s: %s\n"),
        CLEAN.replaceAll("maki-(.)", "$1 Maki rolls").replace(",", "\n"),
        CLEAN.replace("maki-3", "three maki rolls").replace("maki-1", "One Maki Roll"),
        CLEAN.replace("maki-3", "Maki (3 rolls)").replace("maki-2", "maki two"),
        numbered("%s. %s\n").replaceAll("maki-(.)", "$1 maki"),
        numbered("%s %s\n").replaceAll("maki-(.)", "$1x Maki rolls"),
        numbered("%s %s\n").replace("maki-", "maki "),
        "Order for 2 players at 19:30: " + CLEAN,
        "Top 14\n2-player order, v3\n" + CLEAN,
        "Why,Card,Rank\n" + numbered("\"beats egg,\nor eel\",%2$s,%1$s\n"),
        "rank,added by,card\n" + numbered("%s,Ann,%s\n"),
        "Ann's \"best\" order\n\"" + CLEAN.replace(",", "\n"),
        numbered("%s) %s, "),
        "[\"" + CLEAN.replace(",", "\",\"") + "\"]");
  }

  private static String numbered(String line) {
    List<String> cards = List.of(CLEAN.split(",", -1));
    return IntStream.range(0, cards.size())
        .mapToObj(i -> line.formatted(i + 1, cards.get(i)))
        .collect(Collectors.joining());
  }

  static Stream<String> withRanksOrScores() {
    return Stream.of(
        numbered("%s,%s\n").replace("1,squid\n2,wasabi", "2,squid\n1,wasabi"),
        numbered("%2$s,0.%1$s\n"),
        "card,score\n" + numbered("%2$s,0.%1$s\n"),
        "1 " + CLEAN.replace(",tofu", "\n2 tofu"));
  }

  @ParameterizedTest
  @MethodSource("withRanksOrScores")
  void rejectsNumbersThatMayBeRanksOrScores(String typed) {
    assertThatThrownBy(() -> Order.parse(typed, FOURTEEN))
        .hasMessageStartingWith("numbers in an order may only number its lines");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sashmi-if-third", "sqid on wasabi", "ice-cream"})
  void doesNotMistakeAnInvalidEntryForATitle(String first) {
    assertThatThrownBy(() -> Order.parse(first + "\n" + CLEAN, FOURTEEN))
        .hasMessageContaining(first);
  }

  @ParameterizedTest
  @MethodSource("asPeopleTypeIt")
  void readsOrders(String typed) {
    assertThat(Order.parse(typed, FOURTEEN)).hasToString(CLEAN);
    assertThat(new OrderReader(FOURTEEN).strategy(typed)).hasToString(CLEAN);
  }

  @Test
  void aLineThatNamesATierIsOne() {
    String tiers =
        "Tier 1: Wasabi, Squid Nigiri\nTier 2: Sashimi, Tempura, Salmon Nigiri, Pudding\nTier 3: Dumplings, Maki 3, Maki 2\nTier 4: Egg Nigiri, Maki 1, Chopsticks";

    assertThat(Order.parse(tiers, RuleSet.named("original").forPlayers(2)).tiers())
        .extracting(List::size)
        .containsExactly(2, 4, 3, 3);
  }

  @Test
  void aHeadingThatPutsTheWorstFirstIsRefused() {
    assertThatThrownBy(() -> Order.parse("Worst to best:\n" + CLEAN, FOURTEEN))
        .hasMessageContaining("'Worst to best:', says that the list runs backwards");
  }

  @Test
  void readsSituationsAndTiers() {
    Order order =
        Order.parse(
            "Sashimi, if it is your third = squid on wasabi; " + CLEAN.replace("egg,", "egg = "),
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
      Order tied = new Order(rules.entries().stream().gather(Gatherers.windowFixed(3)).toList());
      assertThat(Order.parse(tied.toString(), rules)).isEqualTo(tied);
      assertThat(Order.parse(" " + tied + ",", rules)).isEqualTo(tied);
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
          squid        | squid=squid  | the order names squid twice
          squid        | eel-if-third | the order leaves out squid
          squid,wasabi | ,            | the order leaves out squid, wasabi
          squid        | squid egg x  | put commas between the cards in 'squid egg x'
          squid        | 1,squid,ell  | unknown card 'ell'; did you mean 'eel'?
          squid        | spoon        | the rule set fourteen has no spoon
          maki-3       | Maki         | maki has several cards; name one of maki-1, maki-2, maki-3
          """)
  void saysWhatIsWrong(String original, String typed, String message) {
    assertThatThrownBy(() -> Order.parse(CLEAN.replace(original, typed), FOURTEEN))
        .isInstanceOf(BadInput.class)
        .hasMessage(message);
  }
}
