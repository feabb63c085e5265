package fanfold.games.sushigo.kernel;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;

/**
 * Deals one game at a time from a {@link DrawPile}, which works for any rules. During the deal, a
 * hand is one word with four bits for each kind's count, so dealing a card is one addition.
 */
final class DrawPileDealer implements BlockDealer {
  private final Rules rules;
  private final long[] words = new long[Card.KINDS];
  private final DrawPile drawPile;
  private final long[][][] rowsByHand;

  DrawPileDealer(Rules rules) {
    this.rules = rules;
    List<Card> kinds = rules.cards();
    kinds.forEach(card -> words[card.index()] = 1L << (DIGITS * kinds.indexOf(card)));
    drawPile = new DrawPile(rules);
    rowsByHand = new long[rules.rounds() * rules.players()][Long.SIZE][Planes.WORDS];
  }

  @Override
  public void deal(Block block) {
    Draws seeds = DrawPile.seedsOf(block);
    for (int game = 0; game < block.trials(); game++) {
      drawPile.startGame(seeds.nextLong());
      for (int hand = 0; hand < rowsByHand.length; hand++) {
        if (hand % rules.players() == 0) {
          drawPile.startRound(hand / rules.players());
        }
        rowsByHand[hand][Planes.bitOf(game)][game % Planes.WORDS] = drawHand();
      }
    }
    for (long[][] rows : rowsByHand) {
      Planes.transpose(rows, Long.SIZE);
    }
  }

  @Override
  public long[][] planes(int hand) {
    return rowsByHand[hand];
  }

  /** Draws a hand. Its desserts leave the pile for good, since some player will keep them. */
  private long drawHand() {
    long hand = 0;
    for (int left = rules.handSize(); left > 0; left--) {
      Card card = drawPile.draw();
      hand += words[card.index()];
      if (card.isDessert()) {
        drawPile.retire(card);
      }
    }
    return hand;
  }
}
