package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Scorer;
import fanfold.games.sushigo.table.Table;

/** Plays whole games, and holds the result of the last one. */
public final class GameRunner {
  private final Position position;
  private final GameListener listener;
  private final TurnRunner turn;
  private final Scorer eachRound;
  private final Scorer desserts;

  public GameRunner(Rules rules, GameListener listener) {
    this.listener = listener;
    position = new Position(rules);
    turn = new TurnRunner(position, listener);
    eachRound = new Scorer(rules.scoring(false));
    desserts = new Scorer(rules.scoring(true));
  }

  /** Deals the first round, and plays the game. */
  public void play() {
    position.startRound(0);
    finishGame();
  }

  /** Plays until the hands are empty, and does not score the round yet. */
  public void finishRound() {
    turn.finishRound();
  }

  /** Plays from the position as it stands. */
  public void finishGame() {
    playAndScoreRound();
    while (position.roundsLeft() > 0) {
      position.endRound();
      position.startRound(position.round() + 1);
      playAndScoreRound();
    }
    score(desserts);
  }

  public void seat(int number, Player player) {
    turn.seat(number, player);
  }

  public Position position() {
    return position;
  }

  /**
   * The number of seats in first place if seat 0 is one of them, and otherwise 0. Dessert cards
   * break a tie.
   */
  public int winners() {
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

  private void playAndScoreRound() {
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
