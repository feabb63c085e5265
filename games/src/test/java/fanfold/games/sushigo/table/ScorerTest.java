package fanfold.games.sushigo.table;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.games.sushigo.engine.Scenario;
import fanfold.games.sushigo.rules.Scoring;
import fanfold.games.sushigo.ruleset.RuleSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rulebooks' examples, and cases that follow from their text. */
class ScorerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          tofu tofu tofu / tofu                  | 0 2
          tofu tofu / eel eel                    | 6 2
          eel eel eel eel / eel                  | 7 -3
          maki3 / maki1 maki2                    | 6 6
          maki3 / maki2                          | 6 3
          temaki temaki pudding / temaki pudding | 4 0
          """)
  void scoresFourteen(String tables, String points) {
    assertThat(new Scenario("fourteen", tables).points()).isEqualTo(Scenario.numbers(points));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          maki3 maki2 / maki3 / maki1 maki2 / maki2                     | 6 1 1 0
          pudding pudding pudding pudding / pudding pudding pudding / / | 6 0 -3 -3
          maki2 maki2 / maki3 maki1 / maki2                             | 3 3 0
          maki3 /                                                       | 6 0
          /                                                             | 0 0
          maki3 maki2 / maki1 / maki1 / maki1 / maki1                   | 6 0 0 0 0
          maki1 / maki1 / maki1 / maki1 / maki1                         | 1 1 1 1 1
          pudding pudding / pudding                                     | 6 0
          pudding pudding / pudding pudding                             | 0 0
          pudding / / / /                                               | 6 -1 -1 -1 -1
          dumpling dumpling dumpling dumpling dumpling dumpling /       | 15 0
          sashimi sashimi sashimi sashimi / tempura tempura tempura     | 10 5
          wasabi wasabi egg squid / squid wasabi                        | 12 3
          wasabi tempura salmon / chopsticks                            | 6 0
          """)
  void scoresTheOriginal(String tables, String points) {
    assertThat(new Scenario("original", tables).points()).isEqualTo(Scenario.numbers(points));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          sushi-go        | maki3 maki2 / maki3 maki2 / maki3 / maki1 | 6 6 3 0
          sushi-go        | maki3 / maki3 / maki2 / maki1 / /         | 6 6 4 2 0 0
          sushi-go        | pudding pudding pudding pudding / pudding pudding / pudding / pudding | 6 0 -6 -6
          party-sampler   | temaki temaki temaki / temaki temaki / /  | 4 0 -4 -4
          party-sampler   | temaki /                                  | 4 0
          party-sampler   | temaki / temaki / temaki                  | 0 0 0
          points-platter  | edamame edamame edamame / edamame edamame / edamame / | 6 4 2 0
          points-platter  | edamame / edamame / edamame / edamame / edamame / edamame | 4 4 4 4 4 4
          points-platter  | onigiri-circle onigiri-triangle onigiri-square onigiri-square / / | 10 0 0
          points-platter  | onigiri-flat onigiri-circle onigiri-triangle onigiri-square onigiri-flat onigiri-circle / onigiri-flat onigiri-flat / | 20 2 0
          points-platter  | uramaki4 / uramaki4 / uramaki3            | 8 8 0
          my-first-meal   | wasabi squid salmon salmon tea /          | 17 0
          my-first-meal   | tea tea miso / ice-cream ice-cream ice-cream ice-cream ice-cream | 7 12
          big-banquet     | eel / eel eel / eel eel eel               | -3 7 7
          cutthroat-combo | soy soy tofu / egg salmon soy / egg       | 10 7 1
          cutthroat-combo | soy / egg tofu /                          | 0 3 0
          dinner-for-two  | two-pineapples two-pineapples watermelon-orange / | 6 -6
          """)
  void scoresParty(String menu, String tables, String points) {
    assertThat(new Scenario("party:" + menu, tables).points()).isEqualTo(Scenario.numbers(points));
  }

  // No two-icon cards make the rulebook's five icons.
  @Test
  void scoresTheFruitExampleByItsIcons() {
    Scoring.Fruit fruit =
        (Scoring.Fruit) RuleSet.named("party:dinner-for-two").forPlayers(2).scoring().getLast();
    assertThat(fruit.pointsFor(0) + fruit.pointsFor(1) + fruit.pointsFor(4)).isEqualTo(4);
    assertThat(fruit.pointsFor(7)).isEqualTo(10);
  }
}
