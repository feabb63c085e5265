package fanfold.games.battleship.layouts;

/**
 * A limit on the work of a search, in steps of about a nanosecond. It counts steps, not time, so a
 * search gives up at the same point on every machine.
 */
public final class StepBudget {
  /** The search is too large for its limit. */
  public static final class Exceeded extends RuntimeException {
    public Exceeded() {
      super(null, null, false, false);
    }
  }

  /** How far a paced search may fall behind, since its parts are never quite even. */
  private static final double HEAD_START = 1e8;

  /** From here on, a person begins to wonder whether anything is happening. */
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

  /** Gives up once it has spent so many steps. */
  public static StepBudget of(double steps) {
    return new StepBudget(0, steps, () -> {});
  }

  /**
   * Gives up as soon as it falls behind the pace that would finish within the limit, so that a
   * hopeless search ends at once. The search must report its {@link #progress}.
   *
   * @param onSlow runs with each such report, once the search has proved long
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
