package fanfold.client.dispatch;

/**
 * A call that has ended, as the timeline shows it.
 *
 * @param startMillis since 1970
 * @param workMillis how much of its time the simulation took
 * @param retry whether this batch had been sent before, throttles aside
 * @param environment the process that answered, or empty
 */
public record Call(
    long startMillis,
    long millis,
    long workMillis,
    Ending ending,
    boolean retry,
    boolean cold,
    String environment) {

  /** An {@link Outcome} in a word. */
  public enum Ending {
    ANSWERED,
    /** Answered, but sent only to see that the backend works. */
    PROBED,
    THROTTLED,
    WAKING,
    TIMED_OUT,
    FAILED
  }

  static Call of(long startMillis, long millis, boolean retry, boolean probe, Outcome outcome) {
    Ending ending =
        switch (outcome) {
          case Outcome.Answered _ -> probe ? Ending.PROBED : Ending.ANSWERED;
          case Outcome.Throttled _ -> Ending.THROTTLED;
          case Outcome.Waking _ -> Ending.WAKING;
          case Outcome.TimedOut _ -> Ending.TIMED_OUT;
          case Outcome.Unreachable _, Outcome.Failed _, Outcome.Fatal _ -> Ending.FAILED;
        };
    return outcome instanceof Outcome.Answered answer
        ? new Call(
            startMillis,
            millis,
            answer.work().toMillis(),
            ending,
            retry,
            answer.cold(),
            answer.environment())
        : new Call(startMillis, millis, 0, ending, retry, false, "");
  }
}
