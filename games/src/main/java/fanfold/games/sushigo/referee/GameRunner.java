package fanfold.games.sushigo.referee;

import fanfold.games.sushigo.rules.Rules;

/** Plays whole games, and holds the result of the last one. */
final class GameRunner {
  private final Position position;
  private final GameListener listener;
  private final TurnRunner turn;
  private final Scorer eachRound;
  private final Scorer desserts;

  GameRunner(Rules rules, GameListener listener) {
    this.listener = listener;
    position = new Position(rules);
    turn = new TurnRunner(position, listener);
    eachRound = new RuleScorer(rules.scoring(false));
    desserts = new RuleScorer(rules.scoring(true));
  }

  /**
   * Plays the dealer's current game. {@code candidate} is an index into the dealer's strategies for
   * seat 0.
   */
  void play(Dealer dealer, int candidate) {
    dealer.setUp(position, turn, candidate);
    deal(0);
    finishGame();
  }

  /** Plays from the position as it stands. */
  void finishGame() {
    finishRound();
    while (position.roundsLeft() > 0) {
      position.clearAllButDesserts();
      deal(position.round() + 1);
      finishRound();
    }
    score(desserts);
  }

  void seat(int number, Player player) {
    turn.seat(number, player);
  }

  Position position() {
    return position;
  }

  /** The number of seats in first place if the player is one of them, and otherwise 0. */
  int winners() {
    int winners = 1;
    for (int rival = 1; rival < position.players(); rival++) {
      int lead = position.score(0) - position.score(rival);
      if (lead == 0) {
        lead = position.table(0).dessertCards() - position.table(rival).dessertCards();
      }
      if (lead < 0) {
        return 0;
      }
      winners += lead == 0 ? 1 : 0;
    }
    return winners;
  }

  private void deal(int round) {
    position.startRound(round, 0);
    for (int seat = 0; seat < position.players(); seat++) {
      position.deal(seat);
    }
  }

  private void finishRound() {
    turn.finishRound();
    score(eachRound);
    listener.onRoundEnd(position);
  }

  private void score(Scorer scorer) {
    for (int seat = 0; seat < position.players(); seat++) {
      Table table = position.table(seat);
      table.addScore(scorer.points(table));
    }
  }
}
