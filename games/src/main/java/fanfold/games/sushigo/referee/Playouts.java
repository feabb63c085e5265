package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;

/** Tries out picks: plays a round to its end on a copy, with every later choice made greedily. */
final class Playouts {
  /** Takes a given card on its first turn. */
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
    scorer = Scorers.of(rules.scoring());
    copy = new Position(rules);
    turn = new TurnRunner(copy, GameListener.NONE);
  }

  /**
   * How far ahead of its rivals a pick leaves a seat when the round ends, added up over the rivals.
   * Desserts count as if the game ended there too.
   */
  int lead(Position start, int seat, Card pick, long seed) {
    copy.copy(start, seed);
    turn.seat(seat, forced);
    forced.card = pick;
    forced.turn = start.turn();
    turn.finishRound();
    turn.seat(seat, greedy);
    int lead = 0;
    for (int each = 0; each < copy.players(); each++) {
      lead += scorer.points(copy, each) * (each == seat ? copy.players() - 1 : -1);
    }
    return lead;
  }
}
