package fanfold.games.sushigo.engine;

import fanfold.games.sushigo.rules.Rules;
import fanfold.games.sushigo.table.Scorer;
import fanfold.games.sushigo.table.Table;

/** Plays whole games, and holds the result of the last one. */
public final class GameRunner {
  private final Position position;
  private final GameListener listener;
  private final TurnRunner turn;
  private final Rulebook rules;

  public GameRunner(Rules rules, GameListener listener) {
    this(new Position(rules), listener, Rulebook.of(rules));
  }

  private GameRunner(Position position, GameListener listener, Rulebook rules) {
    this.position = position;
    this.listener = listener;
    this.rules = rules;
    turn = new TurnRunner(position, listener, rules);
  }

  /** Another runner for these rules, without a listener. It is far quicker than the constructor. */
  public GameRunner blank() {
    return new GameRunner(position.blank(), GameListener.NONE, rules);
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
    do {
      turn.finishRound();
    } while (endRound());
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

  /**
   * Scores the round and deals the next. After the last round, scores the desserts and returns
   * false.
   */
  boolean endRound() {
    score(rules.eachRound());
    listener.onRoundEnd(position);
    if (position.roundsLeft() == 0) {
      score(rules.desserts());
      return false;
    }
    position.endRound();
    position.startRound(position.round() + 1);
    return true;
  }

  /** What a seat would add to its score if the game ended now. */
  int pointsOnTable(int seat) {
    Table table = position.table(seat);
    return rules.eachRound().points(table) + rules.desserts().points(table);
  }

  TurnRunner turn() {
    return turn;
  }

  private void score(Scorer scorer) {
    for (int seat = 0; seat < position.players(); seat++) {
      Table table = position.table(seat);
      table.addScore(scorer.points(table));
    }
  }
}
