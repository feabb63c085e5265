package fanfold.games.sushigo.players;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.engine.Scenario;
import fanfold.games.sushigo.learning.PolicyPlayer;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Entry;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Order;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Strategy;
import fanfold.games.sushigo.ruleset.RuleSet;
import fanfold.games.sushigo.search.ExpertPlayer;
import fanfold.games.sushigo.search.LookaheadPlayer;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          original             | sashimi sashimi /           | 5 | sashimi | sashimi-if-third
          original             | sashimi sashimi sashimi /   | 5 | sashimi | sashimi
          original             | sashimi sashimi sashimi /   | 4 | sashimi | sashimi-if-late-first
          original             | tempura tempura tempura /   | 2 | tempura | tempura-if-second
          original             | wasabi /                    | 5 | squid   | squid-if-on-wasabi
          original             | wasabi egg /                | 5 | squid   | squid
          original             | wasabi /                    | 9 | wasabi  | wasabi-if-spare-or-late
          original             | maki3 maki2 / maki1 /       | 5 | maki1   | maki-1-if-safe-lead
          original             | maki3 maki2 / maki1 / maki2 | 5 | maki1   | maki-1
          fourteen             | tofu tofu tofu tofu /       | 5 | tofu    | tofu-if-fourth-or-later
          party:dinner-for-two | uramaki3 uramaki3 /         | 5 | uramaki4 | uramaki-4-if-reaching-goal
          party:dinner-for-two | uramaki3 uramaki3 /         | 5 | uramaki3 | uramaki-3
          party:dinner-for-two | onigiri-flat /              | 5 | onigiri-flat | onigiri-if-same-shape
          party:dinner-for-two | onigiri-flat /              | 5 | onigiri-square | onigiri
          party:dinner-for-two | watermelon-orange /         | 5 | two-oranges | fruit
          party:dinner-for-two | watermelon-orange /         | 5 | orange-pineapple | fruit-if-new
          party:points-platter | / / edamame                 | 5 | edamame | edamame-if-rival-has-some
          """)
  void aCardTakesTheRankOfTheEntryThatApplies(
      String ruleSet, String tables, int cardsInHand, String card, String entry) {
    Position position = new Scenario(ruleSet, tables).position;
    Rules rules = position.rules();
    position.goTo(0, rules.handSize() - cardsInHand);
    List<Entry> entries = rules.basicEntries();
    OrderPlayer player = new OrderPlayer(Order.of(entries), rules, new SeatRandom.Sequential());
    long rank = player.rankOf(Scenario.cards(card).getFirst(), position, 0);
    assertThat(entries.get((int) (rank / OrderPlayer.rankOfTier(1)))).hasToString(entry);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          any-if-completing       | sashimi sashimi tempura /       | tempura sashimi tea   | SASHIMI
          any-if-completing       | sashimi tempura /               | tempura sashimi tea   | TEMPURA
          any-if-completing       | ice-cream ice-cream ice-cream / | squid ice-cream       | ICE_CREAM
          any-if-completing       | sashimi sashimi sashimi /       | sashimi egg           | EGG
          any-if-blocking         | / tempura                       | tempura egg           | TEMPURA
          any-if-scoring-6        | wasabi /                        | egg salmon tea        | SALMON
          any-if-scoring-6        | /                               | maki3 egg             | EGG
          any-if-late-scoring-2   | /                               | maki3 egg             | MAKI_3
          nigiri-if-on-wasabi     | wasabi /                        | egg squid tea         | SQUID
          maki-if-having-some     | maki1 /                         | maki3 egg             | MAKI_3
          tempura-if-several      | /                               | tempura tempura egg   | TEMPURA
          tempura-if-several      | /                               | tempura sashimi egg   | EGG
          sashimi-if-in-reach     | sashimi /                       | sashimi sashimi egg   | SASHIMI
          sashimi-if-out-of-reach | sashimi /                       | sashimi sashimi egg   | EGG
          sashimi-if-out-of-reach | /                               | sashimi egg           | SASHIMI
          """)
  void aLineAtTheTopTakesTheBestCardThatItFits(String line, String tables, String hand, Card pick) {
    Position position =
        new Scenario("party:my-first-meal", tables).hands(hand + "/" + hand).position;
    Order order =
        Order.parse(
            line + ",tea,egg,salmon,squid,wasabi,miso,tempura,sashimi,ice-cream,maki1,maki2,maki3",
            position.rules());
    assertThat(
            pickOf(new OrderPlayer(order, position.rules(), new SeatRandom.Sequential()), position))
        .isEqualTo(pick);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          /                      | squid tempura wasabi | SQUID
          tempura /              | squid tempura wasabi | TEMPURA
          tempura wasabi /       | squid tempura wasabi | SQUID
          maki1 / maki2          | squid maki2 pudding  | PUDDING
          """)
  void greedyTakesTheMostPointsNow(String tables, String hand, Card pick) {
    Position position = new Scenario("original", tables).hands(hand + "/" + hand).position;
    assertThat(pickOf(new GreedyPlayer(position.rules()), position)).isEqualTo(pick);
  }

  @Test
  void lookaheadWaitsForTheSquidThatItHasPassedOn() {
    Position position = new Scenario("original", "/").hands("wasabi salmon / squid squid").position;
    assertThat(pickOf(new LookaheadPlayer(position.rules()), position)).isEqualTo(Card.WASABI);
  }

  @ParameterizedTest
  @ValueSource(strings = {"lookahead", "regular", "expert"})
  void aPlayerCannotTellWhereTheUnseenCardsAre(String name) {
    Match match =
        new Match(RuleSet.named("original").forPlayers(2), List.of(Strategy.Named.REGULAR));
    Player player =
        switch (name) {
          case "lookahead" -> new LookaheadPlayer(match.rules());
          case "regular" -> PolicyPlayer.regular(match);
          default -> new ExpertPlayer(match);
        };
    String own = "tempura tempura tempura sashimi sashimi sashimi dumpling dumpling dumpling egg";
    String squids = "squid squid squid squid squid salmon salmon salmon salmon salmon";
    String sets = "sashimi sashimi sashimi sashimi tempura tempura tempura maki1 maki1 maki1";
    assertThat(picks(player, own + "/" + squids, sets))
        .isEqualTo(picks(player, own + "/" + sets, squids));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void inTheMiddleOfARoundOnlyThePassedHandIsKnown(boolean expert) {
    Match match =
        new Match(RuleSet.named("original").forPlayers(4), List.of(Strategy.Named.REGULAR));
    Player player = expert ? new ExpertPlayer(match) : PolicyPlayer.regular(match);
    String known =
        "sashimi sashimi wasabi tempura dumpling egg maki2 / egg egg egg egg maki1 maki1 maki1 /";
    String sets = "sashimi sashimi sashimi sashimi tempura tempura tempura";
    String nigiri = "squid squid squid squid salmon salmon salmon";
    String rest = "dumpling dumpling dumpling dumpling pudding pudding pudding";

    assertThat(picks(player, known + sets + "/" + nigiri, rest))
        .isEqualTo(picks(player, known + rest + "/" + sets, nigiri))
        .isEqualTo(picks(player, known + nigiri + "/" + rest, sets));
  }

  private static Card pickOf(Player player, Position position) {
    return position.hand(0).at(player.pick(position, 0, position.hand(0)));
  }

  private static List<Card> picks(Player player, String hands, String drawPile) {
    Position position =
        new Scenario("original", hands.replaceAll("[^/]", ""))
            .drawPile(drawPile)
            .hands(hands)
            .position;

    return LongStream.range(0, 30)
        .mapToObj(
            seed -> {
              position.random().restart(seed);
              return pickOf(player, position);
            })
        .toList();
  }
}
