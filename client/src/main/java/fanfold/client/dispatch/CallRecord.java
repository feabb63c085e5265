package fanfold.client.dispatch;

/**
 * A call that has ended, as the timeline shows it.
 *
 * @param startMillis since 1970
 * @param workMillis how much of its time the simulation took
 * @param retry whether this batch had been sent before, not counting throttled calls
 * @param environment the process that answered, or empty
 */
public record CallRecord(
    long startMillis,
    long millis,
    long workMillis,
    Ending ending,
    boolean retry,
    boolean cold,
    String environment) {

  /** How a call ended. */
  public enum Ending {
    ANSWERED,
    /** Answered, but sent only to see that the backend works, or to start an environment. */
    PROBED,
    THROTTLED,
    WAKING,
    TIMED_OUT,
    FAILED
  }
}
