package fanfold.games.sushigo.kernel;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.luck.Shuffle;
import fanfold.games.sushigo.luck.Stock;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Match;
import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;
import java.util.List;

/**
 * Deals a block's games into the circuit's inputs. While it is dealt, a hand is one word with four
 * bits for each kind of card, so dealing a card is an addition.
 */
final class Deck {
  private static final int BITS_PER_KIND = Long.SIZE / Match.KERNEL_KINDS;

  private final Rules rules;
  private final List<Card> kinds;
  private final long[] words = new long[Card.KINDS];
  private final long[] sorted;
  private final Shuffle.Packet[] packets;
  private final Stock stock;
  private final long[][][] rowsByHand;

  Deck(Rules rules) {
    this.rules = rules;
    kinds = rules.cards();
    kinds.forEach(card -> words[card.index()] = 1L << firstBit(card));
    sorted = rules.deck().stream().mapToLong(card -> words[card.index()]).toArray();
    packets = Shuffle.packetsOf(rules).toArray(Shuffle.Packet[]::new);
    stock = new Stock(rules);
    rowsByHand = new long[rules.rounds() * rules.players()][Long.SIZE][Planes.WORDS];
  }

  /** The hand that {@link #deal} gives a seat. */
  Hand hand(int round, int seat) {
    long[][] planes = rowsByHand[round * rules.players() + seat];
    return new Hand(kinds.stream().map(card -> dealt(planes, card)).toList(), rules.handSize());
  }

  /** Deals the block's games. What any games past its end hold means nothing. */
  void deal(Block block) {
    if (rules.reshuffles()) {
      dealFromStock(block);
    } else {
      dealFromPiles(block);
    }
    Arrays.stream(rowsByHand).forEach(Planes::transpose);
  }

  private void dealFromStock(Block block) {
    Draws seeds = Stock.seedsOf(block);
    for (int game = 0; game < block.trials(); game++) {
      stock.startGame(seeds.nextLong());
      for (int hand = 0; hand < rowsByHand.length; hand++) {
        if (hand % rules.players() == 0) {
          stock.startRound(hand / rules.players());
        }
        rowsByHand[hand][game / Planes.WORDS][game % Planes.WORDS] = drawHand();
      }
    }
  }

  /** Whoever takes them, the desserts that are dealt never come back. */
  private long drawHand() {
    long hand = 0;
    for (int left = rules.handSize(); left > 0; left--) {
      Card card = stock.draw();
      hand += words[card.index()];
      if (card.dish().isDessert()) {
        stock.retire(card);
      }
    }
    return hand;
  }

  private void dealFromPiles(Block block) {
    List<Draws> draws = Shuffle.drawsOf(block);
    Draws evenDraws = draws.get(0);
    Draws oddDraws = draws.get(1);
    long[] evenDeck = sorted.clone();
    long[] oddDeck = sorted.clone();
    for (int row = 0; row * Planes.WORDS < block.trials(); row++) {
      for (long[][] rows : rowsByHand) {
        Arrays.fill(rows[row], 0);
      }
      for (int game = 0; game < Planes.WORDS; game += 2) {
        for (Shuffle.Packet packet : packets) {
          long[] hands = rowsByHand[packet.hand()][row];
          dealTwo(packet, evenDraws, evenDeck, oddDraws, oddDeck, hands, game);
        }
      }
    }
  }

  // Two games share each pass of the loop, whose upkeep costs as much as a card does. Moved up a
  // bit, a word gives the same draws as it does through Digits, in fewer instructions.
  private static void dealTwo(
      Shuffle.Packet packet,
      Draws evenDraws,
      long[] evenDeck,
      Draws oddDraws,
      long[] oddDeck,
      long[] hands,
      int evenGame) {
    long evenWord = evenDraws.digits(packet.product()) << 1;
    long oddWord = oddDraws.digits(packet.product()) << 1;
    long evenHand = 0;
    long oddHand = 0;
    for (int left = packet.before(); left > packet.after(); left--) {
      evenHand += swap(evenDeck, (int) Math.unsignedMultiplyHigh(evenWord, left), left - 1);
      oddHand += swap(oddDeck, (int) Math.unsignedMultiplyHigh(oddWord, left), left - 1);
      evenWord *= left;
      oddWord *= left;
    }
    hands[evenGame] += evenHand;
    hands[evenGame + 1] += oddHand;
  }

  private static long swap(long[] deck, int drawn, int last) {
    long card = deck[drawn];
    deck[drawn] = deck[last];
    deck[last] = card;
    return card;
  }

  private Count dealt(long[][] planes, Card card) {
    int first = firstBit(card);
    return Count.input(
        Arrays.copyOfRange(planes, first, first + BITS_PER_KIND),
        Math.min(rules.copiesOf(card), rules.handSize()));
  }

  private int firstBit(Card card) {
    return BITS_PER_KIND * kinds.indexOf(card);
  }
}
