package fanfold.games.sushigo.random;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** With four players, the rulebook adds five, three and two desserts to a deck of 54 cards. */
class DrawPileTest {
  private final DrawPile pile = new DrawPile(RuleSet.named("party:points-platter").forPlayers(4));

  @Test
  void retiredCardsAreMissingFromLaterRounds() {
    pile.startGame(1);
    assertThat(Collections.frequency(wholeRound(0), Card.ICE_CREAM)).isEqualTo(5);

    List.of(Card.ICE_CREAM, Card.ICE_CREAM, Card.SPECIAL_ORDER).forEach(pile::retire);
    List<Card> second = wholeRound(1);
    List<Card> third = wholeRound(2);

    assertThat(second).hasSize(54 + 5 + 3 - 2 - 1);
    assertThat(Collections.frequency(second, Card.ICE_CREAM)).isEqualTo(5 + 3 - 2);
    assertThat(Collections.frequency(third, Card.ICE_CREAM)).isEqualTo(5 + 3 + 2 - 2);
    assertThat(Collections.frequency(third, Card.SPECIAL_ORDER)).isEqualTo(3 - 1);
  }

  @Test
  void aNewGameForgetsWhatTheLastOneRetired() {
    pile.startGame(1);
    List<Card> first = wholeRound(0);
    pile.retire(Card.SPECIAL_ORDER);

    pile.startGame(1);

    assertThat(wholeRound(0)).isEqualTo(first);
  }

  private List<Card> wholeRound(int round) {
    pile.startRound(round);
    return Stream.generate(pile::draw).limit(pile.size()).toList();
  }
}
