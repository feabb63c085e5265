package fanfold.client.internal.dispatch;

/**
 * What the first call to an environment takes on top of a warm one, in seconds.
 *
 * @param delay how much later its answer comes
 * @param billed how much of that is paid for
 */
public record ColdStart(double delay, double billed) {
  /** A SnapStart restore, as published logs show it. */
  public static final ColdStart RESTORE = new ColdStart(0.7, 0.02);

  /** A guess at starting Java and loading the function. */
  public static final ColdStart WITHOUT_SNAPSHOT = new ColdStart(1.5, 1.5);
}
