package fanfold.games.duel;

import fanfold.core.Draws;

/** A way to play. Each strategy picks at random among the bubbles that it prefers. */
public enum Strategy {
  /** Picks any free bubble. */
  RANDOM,
  /** Wins at once if it can, and otherwise takes a bubble that would let the opponent win. */
  BLOCKER,
  /** Never gives away a win or a draw. In a lost position it still blocks. */
  PERFECT;

  /** The bubble to pick in a game that is not over. */
  public int pick(Position position, Solver solver, Draws draws) {
    int preferred = preferred(position.rules(), position.mover(), position.opponent(), solver);
    for (int skipped = draws.below(Integer.bitCount(preferred)); skipped > 0; skipped--) {
      preferred &= preferred - 1;
    }
    return Integer.numberOfTrailingZeros(preferred);
  }

  private int preferred(Rules rules, int mover, int opponent, Solver solver) {
    int free = rules.all() & ~(mover | opponent);
    if (this == RANDOM) {
      return free;
    }
    int wins = rules.winningPicks(mover) & free;
    int urgent = wins != 0 ? wins : rules.winningPicks(opponent) & free;
    if (urgent != 0) {
      return urgent;
    }
    return this == PERFECT ? solver.bestPicks(mover, opponent) : free;
  }
}
