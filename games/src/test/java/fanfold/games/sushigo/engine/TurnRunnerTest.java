package fanfold.games.sushigo.engine;

import static fanfold.games.sushigo.engine.Scenario.cards;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.games.sushigo.players.GreedyPlayer;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.ruleset.RuleSet;
import fanfold.games.sushigo.table.Table;
import org.junit.jupiter.api.Test;

/** What the action cards do. After a turn, seat 1 holds the hand that seat 0 had. */
class TurnRunnerTest {
  private static final String COPYING = "party:maki,miso,tofu,eel,special-order,chopsticks,pudding";
  private static final String TAKING_OUT = "party:maki,sashimi,tofu,eel,takeout,wasabi,pudding";

  @Test
  void chopsticksTakeASecondCardAndJoinTheHand() {
    Scenario scenario =
        new Scenario("original", "chopsticks chopsticks /").hands("squid salmon egg / egg egg egg");
    assertThat(scenario.turn().points()).containsExactly(5, 1);
    assertThat(scenario.position.hand(1).cards()).isEqualTo(cards("egg chopsticks"));
    assertThat(scenario.position.table(0).count(Card.CHOPSTICKS)).isEqualTo(1);
  }

  @Test
  void chopsticksWaitForACardThatRanksAboveThem() {
    Scenario scenario = new Scenario("original", "chopsticks /").hands("squid egg / egg egg");
    assertThat(scenario.prefer(0, cards("squid chopsticks egg")).turn().events).isEmpty();
  }

  @Test
  void chopsticksCannotBeUsedOnTheTurnThatTheyAreLaid() {
    Scenario scenario = new Scenario("original", "/").hands("chopsticks squid / egg egg");
    assertThat(scenario.turn().points()).containsExactly(0, 1);
  }

  @Test
  void ofTwoCardsTheWasabiGoesDownFirst() {
    Scenario scenario = new Scenario("original", "chopsticks /").hands("squid wasabi / egg egg");
    assertThat(scenario.turn().points()).containsExactly(9, 1);
  }

  @Test
  void onlyInPartyIsTheSecondCardChosenAfterTheReveal() {
    // A rival's maki-3 beats the maki-1 that would have come first, and leaves it 3 points.
    String hands = "tempura maki1 dumpling / maki3 egg egg";
    String tables = "chopsticks tempura dumpling dumpling dumpling /";
    for (String rules : new String[] {"original", "party:sushi-go"}) {
      Scenario scenario = new Scenario(rules, tables).hands(hands);
      GreedyPlayer greedy = new GreedyPlayer(scenario.position.rules());
      scenario.players[0] =
          new Player() {
            @Override
            public int pick(Position position, int seat, Hand hand) {
              return hand.placeOf(Card.TEMPURA);
            }

            @Override
            public Card choose(Position position, int seat, long kinds) {
              return greedy.choose(position, seat, kinds);
            }

            @Override
            public Card chooseAfterReveal(Position position, int seat, Card planned) {
              return greedy.chooseAfterReveal(position, seat, planned);
            }
          };
      assertThat(scenario.turn().events)
          .containsExactly("0 also takes " + (rules.equals("original") ? "maki-1" : "dumpling"));
    }
  }

  @Test
  void aSpoonTakesFromTheFirstHolderToTheLeft() {
    Scenario scenario =
        new Scenario("party:big-banquet", "spoon / / /")
            .hands("egg egg / squid egg / egg squid / egg squid");
    assertThat(scenario.prefer(0, cards("squid egg")).turn().points()).containsExactly(4, 3, 1, 1);
    assertThat(scenario.position.hand(3).cards()).isEqualTo(cards("spoon"));
    assertThat(scenario.position.hand(0).cards()).isEqualTo(cards("squid"));
  }

  @Test
  void aSpoonThatFindsNothingIsDiscarded() {
    Scenario scenario =
        new Scenario("party:big-banquet", "spoon / /").hands("egg egg / egg egg / egg egg");
    assertThat(scenario.prefer(0, cards("squid egg")).turn().events)
        .containsExactly("0 asks in vain for squid", "0 discards spoon");
  }

  @Test
  void oneBonusActionATurnAndNoneOnTheLast() {
    Scenario scenario =
        new Scenario("party:big-banquet", "spoon chopsticks / /")
            .hands("egg egg / eel egg / eel egg");
    assertThat(scenario.turn().turn().events).containsExactly("0 also takes egg");
  }

  @Test
  void aMenuPlaysOneOfFourCardsButNeverAMenu() {
    Scenario scenario =
        new Scenario("party:party-sampler", "wasabi /")
            .drawPile("squid menu egg salmon tofu")
            .hands("menu / egg");
    assertThat(scenario.prefer(0, cards("menu squid salmon")).turn().points())
        .containsExactly(6, 1);
    assertThat(scenario.position.drawPile().size()).isEqualTo(4);
  }

  @Test
  void misoSoupsLaidInTheSameTurnAreDiscarded() {
    Scenario scenario = new Scenario(COPYING, "miso / /").hands("miso / miso / egg");
    assertThat(scenario.turn().points()).containsExactly(3, 0, 1);
    scenario = new Scenario(COPYING, "chopsticks /").hands("miso miso / egg egg");
    assertThat(scenario.turn().points()).containsExactly(0, 1);
    scenario = new Scenario(COPYING, "miso /").hands("special-order / miso");
    assertThat(scenario.turn().points()).containsExactly(3, 0);
  }

  @Test
  void scoresTheRulebooksUramakiExample() {
    Scenario scenario =
        new Scenario("party:points-platter", "uramaki4 uramaki4 / uramaki3 uramaki5 / uramaki3")
            .hands("uramaki4 / uramaki4 / tempura");
    assertThat(scenario.turn().points()).containsExactly(8, 8, 2);
  }

  @Test
  void moreUramakiClaimFirstAndAThreeWayTieUsesUpEveryPrize() {
    String tables = "uramaki4 uramaki4 / uramaki4 uramaki4 / uramaki4 uramaki4 / uramaki3";
    Scenario scenario = new Scenario("party:points-platter", tables);
    assertThat(scenario.hands("uramaki3 / uramaki5 / tempura / tempura").turn().points())
        .containsExactly(5, 8, 2, 0);
    scenario = new Scenario("party:points-platter", tables);
    assertThat(scenario.hands("uramaki3 / uramaki3 / uramaki3 / tempura").turn().points())
        .containsExactly(8, 8, 8, 0);
  }

  @Test
  void aSpecialOrderCopiesACardOrIsDiscarded() {
    String menu = "party:maki,miso,tofu,eel,special-order,wasabi,pudding";
    Scenario scenario = new Scenario(menu, "wasabi squid / squid wasabi /");
    scenario.hands("special-order / special-order / special-order");
    assertThat(scenario.turn().points()).containsExactly(12, 12, 0);
    assertThat(scenario.events).contains("2 discards special-order");
  }

  @Test
  void aCopyOfChopsticksIsASpecialOrderAgainInTheHand() {
    Scenario scenario = new Scenario(COPYING, "/").hands("egg egg / egg egg");
    scenario.position.table(0).lay(Card.SPECIAL_ORDER, Card.CHOPSTICKS);
    assertThat(scenario.turn().position.hand(1).cards()).isEqualTo(cards("special-order"));
  }

  @Test
  void aTakeoutBoxTurnsOverWhatIsWorthLessThanTwo() {
    Scenario scenario =
        new Scenario(TAKING_OUT, "sashimi eel squid tofu tofu tofu pudding / pudding")
            .hands("takeout / egg");
    assertThat(scenario.turn().points()).containsExactly(2 + 2 + 3 + 6 + 2, 1);
  }

  @Test
  void aTakeoutBoxTurnsOverEvenSquidIfAHouseRuleMakesThatPay() {
    String houseRule =
        RuleSet.named(TAKING_OUT)
            .yaml()
            .replace("takeout-box: {copies: 3, points: 2}", "takeout-box: {copies: 3, points: 4}");
    Scenario scenario = new Scenario(houseRule, "squid wasabi squid / egg").hands("takeout / egg");
    assertThat(scenario.turn().points()).containsExactly(4 + 9, 2);
  }

  @Test
  void turningOverANigiriLeavesItsWasabiSpentAndTurningOverWasabiEndsTheTripling() {
    Scenario scenario = new Scenario(TAKING_OUT, "wasabi egg / wasabi squid / wasabi");
    scenario.position.table(0).show(1, Card.TURNED_OVER);
    scenario.position.table(1).show(0, Card.TURNED_OVER);
    scenario.position.table(2).show(0, Card.TURNED_OVER);
    assertThat(scenario.hands("squid / egg / squid").turn().points()).containsExactly(5, 6, 5);
  }

  @Test
  void turnedOverCardsAndEarlierDessertsHaveNoColour() {
    Scenario scenario = new Scenario("party:maki,sashimi,tofu,eel,takeout,tea,ice-cream", "/");
    Table table = scenario.position.table(0);
    cards("ice-cream ice-cream").forEach(table::lay);
    table.endRound();
    cards("turned-over turned-over tea").forEach(table::lay);
    assertThat(scenario.points()).containsExactly(2 + 2 + 1, 0);
  }
}
