package fanfold.core.internal.play;

import fanfold.core.Draws;

/**
 * A stream that starts anew whenever another seat is to move. Two games with one seed then have the
 * same luck in each turn, however many draws their earlier turns took.
 */
final class TurnDraws {
  private static final int NOBODY = -1;

  private Draws draws = Draws.seeded(0);
  // It is started a turn ahead, so that the processor need not wait for it.
  private Draws next = Draws.seeded(0);
  private long seed;
  private int actor;

  /** Returns the stream for the deal. */
  Draws start(long gameSeed) {
    seed = gameSeed;
    actor = NOBODY;
    draws.restart(seed);
    next.restart(++seed);
    return draws;
  }

  Draws forMoveOf(int seat) {
    if (seat != actor) {
      actor = seat;
      Draws spent = draws;
      draws = next;
      next = spent;
      next.restart(++seed);
    }
    return draws;
  }
}
