package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Rules;
import java.util.Arrays;

/** Plays whole games, and holds the result of the last one. */
final class GameRunner {
  private final Position position;
  private final GameListener listener;
  private final TurnRunner turn;
  private final Scorer eachRound;
  private final Scorer desserts;
  private final int[] totals;

  GameRunner(Rules rules, GameListener listener) {
    this.listener = listener;
    position = new Position(rules);
    turn = new TurnRunner(position, listener);
    eachRound = Scorers.of(rules.scoring(false));
    desserts = Scorers.of(rules.scoring(true));
    totals = new int[rules.players()];
  }

  /** Plays the dealer's current game. {@code order} is an index into the dealer's orders. */
  void play(Dealer dealer, int order) {
    dealer.setUp(position, turn, order);
    Arrays.fill(totals, 0);
    for (int round = 0; round < position.rules().rounds(); round++) {
      position.startRound(round, 0);
      for (int seat = 0; seat < totals.length; seat++) {
        position.deal(seat);
      }
      turn.finishRound();
      score(eachRound);
      listener.onRoundEnd(position);
      position.clearAllButDesserts();
    }
    score(desserts);
  }

  Position position() {
    return position;
  }

  int total(int seat) {
    return totals[seat];
  }

  /** The number of seats in first place if the player is one of them, and otherwise 0. */
  int winners() {
    int winners = 1;
    for (int rival = 1; rival < totals.length; rival++) {
      int lead = totals[0] - totals[rival];
      if (lead == 0) {
        lead = position.table(0).keptDesserts() - position.table(rival).keptDesserts();
      }
      if (lead < 0) {
        return 0;
      }
      winners += lead == 0 ? 1 : 0;
    }
    return winners;
  }

  private void score(Scorer scorer) {
    for (int seat = 0; seat < totals.length; seat++) {
      totals[seat] += scorer.points(position, seat);
    }
  }
}
