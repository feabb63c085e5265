package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.rules.Scoring;
import java.util.Arrays;

/** Tries out picks: plays a round to its end on a copy, with every later choice made greedily. */
final class Playouts {
  /** Takes a given card on its first turn. */
  private final class Trying implements Player {
    private Card card = Card.EGG;
    private int turn;

    @Override
    public Card pick(Position position, int seat) {
      return position.turn() == turn ? card : greedy.pick(position, seat);
    }

    @Override
    public Card choose(Position position, int seat, long kinds) {
      return greedy.choose(position, seat, kinds);
    }
  }

  private final Greedy greedy;
  private final Trying trying = new Trying();
  private final Scoring[] scoring;
  private final Player[] players;
  private final Position copy;
  private final Turn turn;

  Playouts(Rules rules) {
    greedy = new Greedy(rules);
    scoring = rules.scoring().toArray(Scoring[]::new);
    players = new Player[rules.players()];
    copy = new Position(rules);
    turn = new Turn(copy, players, Witness.NONE);
  }

  /**
   * How far ahead of its rivals a pick leaves a seat when the round ends, added up over the rivals.
   * Desserts count as if the game ended there too.
   */
  int lead(Position start, int seat, Card pick, long seed) {
    copy.copy(start, seed);
    Arrays.fill(players, greedy);
    players[seat] = trying;
    trying.card = pick;
    trying.turn = start.turn();
    turn.finishRound();
    int lead = 0;
    for (int each = 0; each < players.length; each++) {
      lead += copy.points(scoring, each) * (each == seat ? players.length - 1 : -1);
    }
    return lead;
  }
}
