package fanfold.client.dispatch;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Decides when another call may go out, by how the backend has been turning calls away. */
final class Admission {
  private final Map<Class<?>, Long> refusedSinceNanos = new HashMap<>();
  private final Patience patience;
  private final Window window;
  private long pausedUntilNanos = System.nanoTime();
  private int refusals;
  private boolean everAnswered;
  private String waitingFor = "";

  Admission(int widestWindow, Patience patience) {
    this.patience = patience;
    window = new Window(widestWindow);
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
   * @throws Stopped if calls have been turned away like this for too long
   */
  void refused(Outcome.Refused refusal, int stillInFlight) {
    Duration retryAfter = Duration.ZERO;
    if (refusal instanceof Outcome.Throttled throttle) {
      window.throttled(stillInFlight);
      retryAfter = throttle.retryAfter();
    }
    // While other calls are out, they may yet get through.
    if (stillInFlight == 0) {
      endure(refusal);
    }
    long asked = Math.min(retryAfter.toNanos(), patience.throttling().toNanos());
    pausedUntilNanos = System.nanoTime() + Math.max(asked, patience.pauseNanos(refusals));
  }

  private void endure(Outcome.Refused refusal) {
    record Ordeal(String waitingFor, Duration limit, String problem, String remedy) {}
    Ordeal ordeal =
        switch (refusal) {
          case Outcome.Throttled _ ->
              new Ordeal(
                  "Lambda to stop throttling",
                  patience.throttling(),
                  "Lambda has throttled every call",
                  "Remove the function's reserved concurrency if it is 0, or wait until the"
                      + " account's other functions use less");
          case Outcome.Waking _ ->
              new Ordeal(
                  "the function's snapshot to wake",
                  patience.waking(),
                  "the function has not been ready",
                  "A snapshot can take minutes to wake: try again later, or redeploy");
          case Outcome.Unreachable outage ->
              new Ordeal(
                  "a connection",
                  // What has never answered is more likely a wrong address than an outage.
                  everAnswered ? patience.outage() : patience.outage().dividedBy(20),
                  "there has been no connection to " + outage.cause(),
                  "Check the network, --region and --endpoint-url");
        };
    refusals++;
    waitingFor = ordeal.waitingFor();
    long since = refusedSinceNanos.computeIfAbsent(refusal.getClass(), _ -> System.nanoTime());
    if (System.nanoTime() - since > ordeal.limit().toNanos()) {
      throw new Stopped(
          "%s for %s s. %s"
              .formatted(ordeal.problem(), ordeal.limit().toSeconds(), ordeal.remedy()));
    }
  }
}
