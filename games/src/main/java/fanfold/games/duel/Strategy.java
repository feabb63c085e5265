package fanfold.games.duel;

import fanfold.core.Draws;

/** A way to play. Each picks at random among the bubbles that it likes best. */
public enum Strategy {
  /** Likes every free bubble. */
  RANDOM,
  /** Wins at once if it can, and otherwise blocks a bubble with which the opponent would. */
  BLOCKER,
  /** Never gives away a win or a draw. Where all is lost, it still blocks. */
  PERFECT;

  /** The bubble to pick in a game that is not over. */
  public int pick(Position position, Solver solver, Draws draws) {
    return pick(position.rules(), position.mover(), position.waiter(), solver, draws);
  }

  int pick(Rules rules, int mover, int waiter, Solver solver, Draws draws) {
    int liked = liked(rules, mover, waiter, solver);
    for (int skipped = draws.below(Integer.bitCount(liked)); skipped > 0; skipped--) {
      liked &= liked - 1;
    }
    return Integer.numberOfTrailingZeros(liked);
  }

  private int liked(Rules rules, int mover, int waiter, Solver solver) {
    int free = rules.all() & ~(mover | waiter);
    if (this == RANDOM) {
      return free;
    }
    int wins = rules.finishers(mover) & free;
    int urgent = wins != 0 ? wins : rules.finishers(waiter) & free;
    if (urgent != 0) {
      return urgent;
    }
    return this == PERFECT ? solver.bestPicks(mover, waiter) : free;
  }
}
