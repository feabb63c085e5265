package fanfold.client.internal.dispatch;

/**
 * A call that has ended, as the timeline shows it.
 *
 * @param startMillis since 1970
 * @param workMillis how much of its time the simulation took
 * @param retry whether this batch had been sent before, throttles aside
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

  /** An {@link CallOutcome} in a word. */
  public enum Ending {
    ANSWERED,
    /** Answered, but sent only to see that the backend works. */
    PROBED,
    THROTTLED,
    WAKING,
    TIMED_OUT,
    FAILED
  }

  static CallRecord of(
      long startMillis, long millis, boolean retry, boolean probe, CallOutcome outcome) {
    Ending ending =
        switch (outcome) {
          case CallOutcome.Answered _ -> probe ? Ending.PROBED : Ending.ANSWERED;
          case CallOutcome.Throttled _ -> Ending.THROTTLED;
          case CallOutcome.Waking _ -> Ending.WAKING;
          case CallOutcome.TimedOut _ -> Ending.TIMED_OUT;
          case CallOutcome.Unreachable _, CallOutcome.Failed _, CallOutcome.Fatal _ ->
              Ending.FAILED;
        };
    return outcome instanceof CallOutcome.Answered answer
        ? new CallRecord(
            startMillis,
            millis,
            answer.work().toMillis(),
            ending,
            retry,
            answer.cold(),
            answer.environment())
        : new CallRecord(startMillis, millis, 0, ending, retry, false, "");
  }
}
