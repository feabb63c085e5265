package fanfold.games.sushigo.kernel;

import fanfold.core.Block;
import fanfold.core.Draws;
import fanfold.games.sushigo.circuit.Planes;
import fanfold.games.sushigo.random.DrawPile;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.List;

/**
 * Deals game by game from a {@link DrawPile}, which suits any rules. While it is dealt, a hand is
 * one word with a count for each kind of card, so dealing a card is an addition.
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

  /** Whoever takes them, the desserts that are dealt never come back. */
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
