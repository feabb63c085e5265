package fanfold.games.sushigo.engine;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Compares a hand with a plain list, at every size up to the largest that house rules allow. */
class HandTest {
  private final Random random = new Random(1);
  private final DrawPile pile = new DrawPile(RuleSet.named("original").forPlayers(2));

  @Test
  void dealingRemovingAndAddingKeepEachCardInItsPlace() {
    for (int game = 0; game < 200; game++) {
      List<Card> list = new ArrayList<>();
      IntStream.rangeClosed(0, game % Rules.MAX_HAND_SIZE).forEach(_ -> list.add(anyCard()));
      pile.startGame(DrawPile.indexesOf(list.reversed()));
      Hand hand = new Hand();
      hand.deal(pile, list.size());
      while (!list.isEmpty()) {
        assertSame(hand, list);
        int place = random.nextInt(list.size());
        assertThat(hand.remove(place)).isEqualTo(list.get(place).index());
        Collections.swap(list, place, list.size() - 1);
        list.removeLast();
        if (random.nextBoolean()) {
          list.add(anyCard());
          hand.add(list.getLast());
        }
      }
      assertThat(hand.kinds()).isZero();
    }
  }

  private void assertSame(Hand hand, List<Card> list) {
    assertThat(IntStream.range(0, hand.size()).mapToObj(hand::at).toList()).isEqualTo(list);
    assertThat(hand.kinds()).isEqualTo(Card.setOf(list));
    for (Card card : list) {
      assertThat(hand.placeOf(card)).isEqualTo(list.indexOf(card));
      assertThat(hand.count(card)).isEqualTo(Collections.frequency(list, card));
    }
    int[] ranks = random.ints(Card.KINDS, 0, 100).toArray();
    int least = list.stream().mapToInt(card -> ranks[card.index()]).min().orElseThrow();
    assertThat(hand.placeOfLeast(ranks))
        .isEqualTo(list.stream().map(card -> ranks[card.index()]).toList().indexOf(least));
  }

  private Card anyCard() {
    return Card.of(random.nextInt(Card.TURNED_OVER.index()));
  }
}
