package fanfold.games.sushigo.search;

import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.Hand;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.engine.TurnRunner;
import fanfold.games.sushigo.players.GreedyPlayer;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.RuleScorer;
import fanfold.games.sushigo.table.Scorer;

/**
 * Evaluates a pick by playing a copy of the position to the end of the round. All later choices are
 * greedy.
 */
final class Playouts {
  /** Takes a given card on its first turn, and then plays greedily. */
  private final class ForcedFirstPick implements Player {
    private Card card = Card.EGG;
    private int turn;

    @Override
    public int pick(Position position, int seat, Hand hand) {
      return position.turn() == turn ? hand.placeOf(card) : greedy.pick(position, seat, hand);
    }

    @Override
    public Card choose(Position position, int seat, long kinds) {
      return greedy.choose(position, seat, kinds);
    }
  }

  private final GreedyPlayer greedy;
  private final ForcedFirstPick forced = new ForcedFirstPick();
  private final Scorer scorer;
  private final Position copy;
  private final TurnRunner turn;

  Playouts(Rules rules) {
    greedy = new GreedyPlayer(rules);
    scorer = new RuleScorer(rules.scoring());
    copy = new Position(rules);
    turn = new TurnRunner(copy, GameListener.NONE);
  }

  /**
   * The sum of a seat's leads over its rivals at the end of the round, after this pick. Desserts
   * are scored as if the game ended then.
   */
  int lead(Position start, int seat, Card pick, long seed) {
    copy.copy(start, seed);
    turn.seat(seat, forced);
    forced.card = pick;
    forced.turn = start.turn();
    turn.finishRound();
    turn.seat(seat, greedy);
    return scorer.lead(copy.table(seat));
  }
}
