package fanfold.games.sushigo.search;

import fanfold.games.sushigo.engine.GameListener;
import fanfold.games.sushigo.engine.GameRunner;
import fanfold.games.sushigo.engine.Move;
import fanfold.games.sushigo.engine.Player;
import fanfold.games.sushigo.engine.Position;
import fanfold.games.sushigo.players.ScriptedPlayer;
import fanfold.games.sushigo.rules.Card;
import fanfold.games.sushigo.rules.Rules;
import java.util.function.IntFunction;

/** Plays a copy of a position on from one seat's move, to see what comes of that move. */
public final class Playouts {
  private final GameRunner runner;
  private final Position copy;
  private final ScriptedPlayer self;
  private final IntFunction<Player> rivals;

  /** After its move, the seat plays as {@code self}. The other seats are given by their numbers. */
  public Playouts(Rules rules, Player self, IntFunction<Player> rivals) {
    runner = new GameRunner(rules, GameListener.NONE);
    copy = runner.position();
    this.self = new ScriptedPlayer(self);
    this.rivals = rivals;
  }

  /** The position when the hands are empty, not yet scored. It lasts until the next play-out. */
  public Position finishRound(Position start, int seat, Move move, long seed) {
    self.plan(move, start);
    return finishRound(start, seat, seed);
  }

  /** The same after a first card, where {@code self} decides whether to use chopsticks. */
  Position finishRound(Position start, int seat, Card first, long seed) {
    self.planFirst(first, start);
    return finishRound(start, seat, seed);
  }

  /** The same where {@code self} makes the first move too. */
  public Position finishRound(Position start, int seat, long seed) {
    copy.copy(start, seed);
    for (int each = 0; each < copy.players(); each++) {
      runner.seat(each, each == seat ? self : rivals.apply(each));
    }
    runner.finishRound();
    return copy;
  }

  /**
   * Plays the later rounds with one player in every seat, and returns {@link GameRunner#winners}.
   */
  public int finishGame(Player everyone) {
    for (int each = 0; each < copy.players(); each++) {
      runner.seat(each, everyone);
    }
    runner.finishGame();
    return runner.winners();
  }
}
