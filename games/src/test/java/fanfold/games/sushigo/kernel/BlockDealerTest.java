package fanfold.games.sushigo.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.core.Block;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.ruleset.RuleSet;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Checks the deals against the hypergeometric distribution, for decks on both sides of {@link
 * ShuffleDealer}'s limit of 128 cards.
 */
class BlockDealerTest {
  private static final int BLOCKS = 6;
  private static final int GAMES = BLOCKS * Planes.GAMES;

  @ParameterizedTest
  @CsvSource({"108, 2, true", "128, 3, true", "129, 3, false"})
  void dealsAsAFairShuffleWould(int cards, int players, boolean usesShuffle) {
    String yaml = RuleSet.named("original").yaml().replace("maki-2: 12", "maki-2: " + (cards - 96));
    Rules rules = RuleSet.fromYaml(yaml).forPlayers(players);
    BlockDealer dealer = BlockDealer.of(rules);
    assertThat(dealer instanceof ShuffleDealer).isEqualTo(usesShuffle);
    int hands = rules.rounds() * players;
    int kinds = rules.cards().size();
    int dealt = hands * rules.handSize();

    // The extra row counts the whole game, which would expose a card that is dealt twice.
    long[][][] games = new long[hands + 1][kinds][dealt + 1];
    for (int number = 0; number < BLOCKS; number++) {
      dealer.deal(new Block(cards, "test", number, Planes.GAMES));
      for (int kind = 0; kind < kinds; kind++) {
        int[] inGame = new int[Planes.GAMES];
        for (int hand = 0; hand < hands; hand++) {
          long[][] digits = Arrays.copyOfRange(dealer.planes(hand), 4 * kind, 4 * kind + 4);
          for (int game = 0; game < Planes.GAMES; game++) {
            int copies = Planes.valueOf(game, digits);
            games[hand][kind][copies]++;
            inGame[game] += copies;
          }
        }
        for (int copies : inGame) {
          games[hands][kind][copies]++;
        }
      }
    }

    for (int row = 0; row <= hands; row++) {
      for (int kind = 0; kind < kinds; kind++) {
        int inDeck = rules.copiesOf(rules.cards().get(kind));
        assertHypergeometric(
            games[row][kind], cards, inDeck, row < hands ? rules.handSize() : dealt);
      }
    }
  }

  private static void assertHypergeometric(long[] games, int cards, int inDeck, int drawn) {
    for (int copies = 0; copies < games.length; copies++) {
      double expected =
          GAMES * ways(inDeck, copies) * ways(cards - inDeck, drawn - copies) / ways(cards, drawn);
      double slack = expected == 0 ? 0 : 4.5 * Math.sqrt(expected) + 2;
      assertThat((double) games[copies]).isCloseTo(expected, within(slack));
    }
  }

  private static double ways(int from, int chosen) {
    return chosen < 0 || chosen > from
        ? 0
        : IntStream.range(0, chosen)
            .mapToDouble(i -> (from - i) / (i + 1.0))
            .reduce(1, (a, b) -> a * b);
  }
}
