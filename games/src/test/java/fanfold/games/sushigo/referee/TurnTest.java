package fanfold.games.sushigo.referee;

import static fanfold.games.sushigo.referee.Scene.cards;
import static org.assertj.core.api.Assertions.assertThat;

import fanfold.games.sushigo.rules.Card;
import org.junit.jupiter.api.Test;

/** What the action cards do. After a turn, seat 1 holds the hand that seat 0 had. */
class TurnTest {
  private static final String COPYING = "party:maki,miso,tofu,eel,special-order,chopsticks,pudding";
  private static final String TAKING_OUT = "party:maki,sashimi,tofu,eel,takeout,wasabi,pudding";

  @Test
  void chopsticksTakeASecondCardAndJoinTheHand() {
    Scene scene =
        new Scene("original", "chopsticks chopsticks /").hands("squid salmon egg / egg egg egg");
    assertThat(scene.turn().points()).containsExactly(5, 1);
    assertThat(scene.position.hand(1).cards()).isEqualTo(cards("egg chopsticks"));
    assertThat(scene.position.table(0).count(Card.CHOPSTICKS)).isEqualTo(1);
  }

  @Test
  void chopsticksWaitForACardThatRanksAboveThem() {
    Scene scene = new Scene("original", "chopsticks /").hands("squid egg / egg egg");
    assertThat(scene.prefer(0, cards("squid chopsticks egg")).turn().events).isEmpty();
  }

  @Test
  void chopsticksCannotBeUsedOnTheTurnThatTheyAreLaid() {
    Scene scene = new Scene("original", "/").hands("chopsticks squid / egg egg");
    assertThat(scene.turn().points()).containsExactly(0, 1);
  }

  @Test
  void ofTwoCardsTheWasabiGoesDownFirst() {
    Scene scene = new Scene("original", "chopsticks /").hands("squid wasabi / egg egg");
    assertThat(scene.turn().points()).containsExactly(9, 1);
  }

  @Test
  void onlyInPartyIsTheSecondCardChosenAfterTheReveal() {
    // A rival's maki-3 beats the maki-1 that would have come first, and leaves it 3 points.
    String hands = "tempura maki1 dumpling / maki3 egg egg";
    String tables = "chopsticks tempura dumpling dumpling dumpling /";
    for (String rules : new String[] {"original", "party:sushi-go"}) {
      Scene scene = new Scene(rules, tables).hands(hands);
      GreedyPlayer greedy = new GreedyPlayer(scene.position.rules());
      scene.players[0] =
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
            public Card reconsider(Position position, int seat, Card planned) {
              return greedy.reconsider(position, seat, planned);
            }
          };
      assertThat(scene.turn().events)
          .containsExactly("0 also takes " + (rules.equals("original") ? "maki-1" : "dumpling"));
    }
  }

  @Test
  void aSpoonTakesFromTheFirstHolderToTheLeft() {
    Scene scene =
        new Scene("party:big-banquet", "spoon / / /")
            .hands("egg egg / squid egg / egg squid / egg squid");
    assertThat(scene.prefer(0, cards("squid egg")).turn().points()).containsExactly(4, 3, 1, 1);
    assertThat(scene.position.hand(3).cards()).isEqualTo(cards("spoon"));
    assertThat(scene.position.hand(0).cards()).isEqualTo(cards("squid"));
  }

  @Test
  void aSpoonThatFindsNothingIsDiscarded() {
    Scene scene = new Scene("party:big-banquet", "spoon / /").hands("egg egg / egg egg / egg egg");
    assertThat(scene.prefer(0, cards("squid egg")).turn().events)
        .containsExactly("0 asks in vain for squid", "0 discards spoon");
  }

  @Test
  void oneBonusActionATurnAndNoneOnTheLast() {
    Scene scene =
        new Scene("party:big-banquet", "spoon chopsticks / /").hands("egg egg / eel egg / eel egg");
    assertThat(scene.turn().turn().events).containsExactly("0 also takes egg");
  }

  @Test
  void aMenuPlaysOneOfFourCardsButNeverAMenu() {
    Scene scene =
        new Scene("party:party-sampler", "wasabi /")
            .stock("squid menu egg salmon tofu")
            .hands("menu / egg");
    assertThat(scene.prefer(0, cards("menu squid salmon")).turn().points()).containsExactly(6, 1);
    assertThat(scene.position.stock().size()).isEqualTo(4);
  }

  @Test
  void misoSoupsOfOneTurnAllGoAndEarlierOnesStay() {
    Scene scene = new Scene(COPYING, "miso / /").hands("miso / miso / egg");
    assertThat(scene.turn().points()).containsExactly(3, 0, 1);
    scene = new Scene(COPYING, "chopsticks /").hands("miso miso / egg egg");
    assertThat(scene.turn().points()).containsExactly(0, 1);
    scene = new Scene(COPYING, "miso /").hands("special-order / miso");
    assertThat(scene.turn().points()).containsExactly(3, 0);
  }

  @Test
  void theUramakiExample() {
    Scene scene =
        new Scene("party:points-platter", "uramaki4 uramaki4 / uramaki3 uramaki5 / uramaki3")
            .hands("uramaki4 / uramaki4 / tempura");
    assertThat(scene.turn().points()).containsExactly(8, 8, 2);
  }

  @Test
  void moreUramakiClaimFirstAndAThreeWayTieUsesUpEveryPrize() {
    String tables = "uramaki4 uramaki4 / uramaki4 uramaki4 / uramaki4 uramaki4 / uramaki3";
    Scene scene = new Scene("party:points-platter", tables);
    assertThat(scene.hands("uramaki3 / uramaki5 / tempura / tempura").turn().points())
        .containsExactly(5, 8, 2, 0);
    scene = new Scene("party:points-platter", tables);
    assertThat(scene.hands("uramaki3 / uramaki3 / uramaki3 / tempura").turn().points())
        .containsExactly(8, 8, 8, 0);
  }

  @Test
  void aSpecialOrderCopiesACardOrIsDiscarded() {
    String menu = "party:maki,miso,tofu,eel,special-order,wasabi,pudding";
    Scene scene = new Scene(menu, "wasabi squid / squid wasabi /");
    scene.hands("special-order / special-order / special-order");
    assertThat(scene.turn().points()).containsExactly(12, 12, 0);
    assertThat(scene.events).contains("2 discards special-order");
  }

  @Test
  void aCopyOfChopsticksIsASpecialOrderAgainInTheHand() {
    Scene scene = new Scene(COPYING, "/").hands("egg egg / egg egg");
    scene.position.table(0).lay(Card.SPECIAL_ORDER, Card.CHOPSTICKS);
    assertThat(scene.turn().position.hand(1).cards()).isEqualTo(cards("special-order"));
  }

  @Test
  void aTakeoutBoxTurnsOverWhatIsWorthLessThanTwo() {
    Scene scene =
        new Scene(TAKING_OUT, "sashimi eel squid tofu tofu tofu pudding / pudding")
            .hands("takeout / egg");
    assertThat(scene.turn().points()).containsExactly(2 + 2 + 3 + 6 + 2, 1);
  }

  @Test
  void turningOverANigiriLeavesItsWasabiSpentAndTurningOverWasabiEndsTheTripling() {
    Scene scene = new Scene(TAKING_OUT, "wasabi egg / wasabi squid / wasabi");
    scene.position.table(0).turn(1);
    scene.position.table(1).turn(0);
    scene.position.table(2).turn(0);
    assertThat(scene.hands("squid / egg / squid").turn().points()).containsExactly(5, 6, 5);
  }

  @Test
  void turnedOverCardsAndEarlierDessertsHaveNoColour() {
    Scene scene = new Scene("party:maki,sashimi,tofu,eel,takeout,tea,ice-cream", "/");
    Table table = scene.position.table(0);
    cards("ice-cream ice-cream").forEach(card -> table.lay(card, card));
    table.clearAllButDesserts(scene.position.stock());
    cards("turned-over turned-over tea").forEach(card -> table.lay(card, card));
    assertThat(scene.points()).containsExactly(2 + 2 + 1, 0);
  }
}
