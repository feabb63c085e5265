package fanfold.games.sushigo.search;

import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.players.GreedyPlayer;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Scorer;

/**
 * Chooses by Monte Carlo playouts. It deals the unseen hands at random several times, plays the
 * round out for each possible pick, and takes the card with the biggest total lead, desserts
 * included. All later choices are greedy, and so is its use of action cards.
 */
public final class LookaheadPlayer implements Player {
  private static final int GUESSES = 8;

  private final GreedyPlayer greedy;
  private final Playouts playouts;
  private final Scorer scorer;
  private final Position guess;

  public LookaheadPlayer(Rules rules) {
    greedy = new GreedyPlayer(rules);
    // In a play-out, this seat keeps to the second card that it chose before the reveal.
    playouts = new Playouts(rules, greedy::choose, _ -> greedy);
    scorer = new Scorer(rules.scoring());
    guess = new Position(rules);
  }

  @Override
  public int pick(Position position, int seat, Hand hand) {
    long kinds = hand.kinds();
    int[] leads = new int[Card.KINDS];
    for (int i = 0; i < GUESSES && Long.bitCount(kinds) > 1; i++) {
      guess.copyFor(position, seat, position.random().nextLong());
      long seed = position.random().nextLong();
      for (long rest = kinds; rest != 0; rest &= rest - 1) {
        Card card = Card.firstOf(rest);
        leads[card.index()] +=
            scorer.lead(playouts.finishRound(guess, seat, card, seed).table(seat));
      }
    }
    Card best = Card.firstOf(kinds);
    for (long rest = kinds; rest != 0; rest &= rest - 1) {
      Card card = Card.firstOf(rest);
      best = leads[card.index()] > leads[best.index()] ? card : best;
    }
    return hand.placeOf(best);
  }

  @Override
  public Card choose(Position position, int seat, long kinds) {
    return greedy.choose(position, seat, kinds);
  }

  @Override
  public Card chooseAfterReveal(Position position, int seat, Card planned) {
    return greedy.chooseAfterReveal(position, seat, planned);
  }
}
