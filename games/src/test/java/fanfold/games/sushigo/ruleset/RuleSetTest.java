package fanfold.games.sushigo.ruleset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import fanfold.core.BadInput;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RuleSetTest {
  private static final String ORIGINAL = RuleSet.named("original").yaml();

  @ParameterizedTest
  @CsvSource({
    "fourteen, 70, 2",
    "Original, 108, 2 to 5",
    "party:My First Meal, 69, 2 to 8",
    "Party: Sushi Go!, 69, 2 to 8",
    "party:maki eel tofu miso tea soy fruit, 69, 2 to 8",
    "party:party-sampler, 69, 2 to 6",
    "party:master-menu, 69, 3 to 8",
    "party:points_platter, 69, 3 to 6",
    "party:cutthroat-combo, 69, 3 to 8",
    "party:big-banquet, 69, 3 to 8",
    "party:dinner-for-two, 69, 2 to 6"
  })
  void hasTheRulebooksDeckSizeAndPlayerRange(String name, int cards, String seats) {
    RuleSet set = RuleSet.named(name);
    assertThat(set.seats()).hasToString(seats);
    assertThat(set.forPlayers(set.seats().most()).deck()).hasSize(cards);
  }

  @Test
  void handsShrinkAsTheTableGrows() {
    RuleSet party = RuleSet.named("party:sushi-go");
    assertThat(IntStream.rangeClosed(2, 8).map(n -> party.forPlayers(n).handSize()))
        .containsExactly(10, 10, 9, 9, 8, 8, 7);
    assertThat(party.forPlayers(6).dessertsAdded()).containsExactly(7, 5, 3);
  }

  @Test
  void readsAChangedCopy() {
    String changed =
        ORIGINAL
            .replace("rounds: 3", "rounds: 4")
            .replace("2: 10", "2: 6")
            .replace("squid: 5", "squid: 9")
            .replace("egg: 1,", "egg: 4,");
    Rules rules = RuleSet.of(RuleSet.fromYaml(changed).forPlayers(2).source()).forPlayers(2);
    assertThat(List.of(rules.rounds(), rules.handSize(), rules.copiesOf(Card.SQUID)))
        .containsExactly(4, 6, 9);
    assertThat(rules.dominance().getFirst()).hasToString("[egg, squid, salmon]");
  }

  @Test
  void rejectsACardWhosePlayerRangeConflictsWithTheRules() {
    String withSpoon = RuleSet.named("fourteen").yaml() + "  spoon: {copies: 3, players: 3-8}\n";
    assertThatThrownBy(RuleSet.fromYaml(withSpoon)::seats)
        .hasMessage("spoon is for 3 to 8 players, but the rule set is for 2");
  }

  @Test
  void aFileMayHaveTwentyThousandCharacters() {
    String longest = ORIGINAL + "#".repeat(20_000 - ORIGINAL.length());
    assertThat(RuleSet.fromYaml(longest).forPlayers(2).deck()).hasSize(108);
    assertThatThrownBy(() -> RuleSet.fromYaml(longest + "#")).hasMessageContaining("20,000");
  }

  static Stream<String> asPeopleSaveIt() {
    return Stream.of(
        "\uFEFF" + ORIGINAL.replace("\n", "  \r\n\r\n"),
        ORIGINAL.replace("  ", "\t"),
        "# Our rules\n---\n" + ORIGINAL.replace("hand-size", "hand_size").strip(),
        ORIGINAL.replace(": ", ":\u00a0"),
        ORIGINAL.toUpperCase(Locale.ROOT));
  }

  @ParameterizedTest
  @MethodSource("asPeopleSaveIt")
  void readsFiles(String yaml) {
    assertThat(RuleSet.fromYaml(yaml).forPlayers(3))
        .usingRecursiveComparison()
        .ignoringFields("name", "source")
        .isEqualTo(RuleSet.named("original").forPlayers(3));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          rounds:     | ronds:     | line 3: unknown key 'ronds'; did you mean 'rounds'?
          factor:     | facter:    | line 18: unknown key 'facter'; did you mean 'factor'?
          tempura:    | tempora:   | line 15: unknown card 'tempora'; did you mean 'tempura'?
          tempura:    | sashimi:   | line 16: sashimi is listed twice
          rounds: 3   | ""         | the rule file lacks the key 'rounds'
          rounds: 3   | rounds: 0  | line 3: rounds must be a whole number from 1 to 9, not '0'
          rounds: 3   | rounds: [3 | this is not YAML
          rounds: 3   | rounds: 5  | original needs 135 cards for 3 players, but its deck may have only 108
          "3: 9, "    | ""         | line 4: hand-size must have exactly one value for 3 players
          ties: split | ties: half | line 14: unknown ties 'half'; there are split, full
          players: 2-5 | players: 2 | original is for 2 players, not 3
          """)
  void saysWhatIsWrongWithAFile(String original, String typed, String message) {
    assertThatThrownBy(() -> RuleSet.fromYaml(ORIGINAL.replace(original, typed)).forPlayers(3))
        .isInstanceOf(BadInput.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          party:master-menu    | 2 | spoon in party:master-menu is for 3 to 8 players, not 2
          party:points-platter | 2 | edamame in party:points-platter is for 3 to 8 players, not 2
          party:party-sampler  | 7 | menu in party:party-sampler is for 2 to 6 players, not 7
          party:points-platter | 8 | special-order in party:points-platter is for 2 to 6 players, not 8
          party:big-bankwet    | 4 | unknown menu 'big-bankwet'; did you mean 'big-banquet'?
          party:maki,temaki,eel,tofu,miso,tea,soy,fruit | 4 | a menu has exactly 1 roll, and this one has 2: maki, temaki
          party:maki,eel,tofu,tea,soy,fruit | 4 | a menu has exactly 3 appetizers, and this one has 2: tofu, eel
          party:maki,eel,tofu,miso,tea,soy  | 4 | a menu has exactly 1 dessert, and this one has none
          party:maki,eel,eel,miso,tea,soy   | 4 | the menu names eel twice
          orignal              | 2 | unknown rule set 'orignal'; did you mean 'original'?
          """)
  void refusesWithTheRuleThatIsBroken(String name, int players, String message) {
    assertThatThrownBy(() -> RuleSet.named(name).forPlayers(players))
        .isInstanceOf(BadInput.class)
        .hasMessage(message);
  }
}
