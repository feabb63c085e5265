package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.RunStoppedException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Decides when another call may go out, by how the backend has been turning calls away. */
final class AdmissionControl {
  private final Map<Class<?>, Long> refusedSinceNanos = new HashMap<>();
  private final RetryPolicy retries;
  private final ConcurrencyWindow window;
  private long pausedUntilNanos = System.nanoTime();
  private int refusals;
  private boolean everAnswered;
  private String waitingFor = "";

  AdmissionControl(int widestWindow, RetryPolicy retries) {
    this.retries = retries;
    window = new ConcurrencyWindow(widestWindow);
  }

  /** While nothing at all gets through, one call at a time keeps trying. */
  boolean allowsMoreThan(int inFlight) {
    return inFlight < (refusals > 0 ? 1 : window.size())
        && System.nanoTime() - pausedUntilNanos >= 0;
  }

  /** Empty unless every call is being turned away. */
  String waitingFor() {
    return waitingFor;
  }

  void answered() {
    window.answered();
    refusedSinceNanos.clear();
    refusals = 0;
    everAnswered = true;
    waitingFor = "";
  }

  /**
   * Pauses, and learns from the refusal.
   *
   * @throws RunStoppedException if calls have been turned away like this for too long
   */
  void refused(CallOutcome.Refused refusal, int stillInFlight) {
    Duration retryAfter = Duration.ZERO;
    if (refusal instanceof CallOutcome.Throttled throttle) {
      window.throttled(stillInFlight);
      retryAfter = throttle.retryAfter();
    }
    // While other calls are out, they may yet get through.
    if (stillInFlight == 0) {
      waitOut(refusal);
    }
    long asked = Math.min(retryAfter.toNanos(), retries.throttling().toNanos());
    pausedUntilNanos = System.nanoTime() + Math.max(asked, retries.pauseNanos(refusals));
  }

  private void waitOut(CallOutcome.Refused refusal) {
    record Wait(String waitingFor, Duration limit, String problem, String remedy) {}
    Wait wait =
        switch (refusal) {
          case CallOutcome.Throttled _ ->
              new Wait(
                  "Lambda to stop throttling",
                  retries.throttling(),
                  "Lambda has throttled every call",
                  "Remove the function's reserved concurrency if it is 0, or wait until the"
                      + " account's other functions use less");
          case CallOutcome.Waking _ ->
              new Wait(
                  "the function's snapshot to wake",
                  retries.waking(),
                  "the function has not been ready",
                  "A snapshot can take minutes to wake: try again later, or redeploy");
          case CallOutcome.Unreachable outage ->
              new Wait(
                  "a connection",
                  // What has never answered is more likely a wrong address than an outage.
                  everAnswered ? retries.outage() : retries.outage().dividedBy(20),
                  "there has been no connection to " + outage.cause(),
                  "Check the network, --region and --endpoint-url");
        };
    refusals++;
    waitingFor = wait.waitingFor();
    long since = refusedSinceNanos.computeIfAbsent(refusal.getClass(), _ -> System.nanoTime());
    if (System.nanoTime() - since > wait.limit().toNanos()) {
      // A later round gets the whole time again.
      refusedSinceNanos.clear();
      throw new RunStoppedException(
          "%s for %s s. %s".formatted(wait.problem(), wait.limit().toSeconds(), wait.remedy()));
    }
  }
}
