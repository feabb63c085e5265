package fanfold.games.battleship.layouts;

/**
 * A limit on the work of a search, in steps of about a nanosecond. It counts steps, not time, so a
 * search gives up at the same step on every machine.
 */
public final class StepBudget {
  /** Thrown when a search runs out of steps. */
  public static final class Exceeded extends RuntimeException {
    public Exceeded() {
      super(null, null, false, false);
    }
  }

  /**
   * How many steps a paced search may fall behind, since its progress reports are only estimates.
   */
  private static final double HEAD_START = 1e8;

  /** After this many steps, a search is slow enough to tell the user about. */
  private static final double SLOW_AFTER_STEPS = 5e8;

  private final double limit;
  private final Runnable onSlow;
  private double allowed;
  private long spent;

  private StepBudget(double limit, double headStart, Runnable onSlow) {
    this.onSlow = onSlow;
    this.limit = limit;
    allowed = headStart;
  }

  /** A budget that gives up after this many steps. */
  public static StepBudget of(double steps) {
    return new StepBudget(0, steps, () -> {});
  }

  /**
   * A budget that gives up as soon as the search falls behind the pace needed to finish within the
   * limit, so that a hopeless search ends early. The search must report its {@link #progress}.
   *
   * @param onSlow called at each progress report once the search has become slow
   */
  public static StepBudget paced(double limit, Runnable onSlow) {
    return new StepBudget(limit, HEAD_START, onSlow);
  }

  public void spend(long steps) {
    spent += steps;
    if (spent > allowed) {
      throw new Exceeded();
    }
  }

  /** Reports that this share of the whole search has just been finished. */
  public void progress(double share) {
    allowed += share * limit;
    if (spent > SLOW_AFTER_STEPS) {
      onSlow.run();
    }
  }
}
