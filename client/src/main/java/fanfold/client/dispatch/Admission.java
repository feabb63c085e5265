package fanfold.client.dispatch;

import java.time.Duration;

/** Decides when another call may go out, by how the backend has been turning calls away. */
final class Admission {
  private final Patience patience;
  private final Window window;
  private long pausedUntilNanos = System.nanoTime();
  private long refusedSinceNanos;
  private int refusals;

  Admission(int widestWindow, Patience patience) {
    this.patience = patience;
    window = new Window(widestWindow);
  }

  boolean allowsMoreThan(int inFlight) {
    return inFlight < window.size() && System.nanoTime() - pausedUntilNanos >= 0;
  }

  void answered() {
    window.answered();
    refusals = 0;
  }

  void throttled(int stillInFlight, Duration retryAfter) {
    refused(
        stillInFlight,
        retryAfter,
        patience.throttling(),
        "Lambda has throttled every call for %s s. Remove the function's reserved concurrency if it"
            + " is 0, or wait until the account's other functions use less");
  }

  void waking(int stillInFlight) {
    refused(
        stillInFlight,
        Duration.ZERO,
        patience.waking(),
        "the function has not been ready for %s s. See its state with `fanfold doctor`");
  }

  private void refused(int stillInFlight, Duration retryAfter, Duration limit, String complaint) {
    window.throttled(stillInFlight);
    long now = System.nanoTime();
    // While other calls are out, they may yet get through.
    if (stillInFlight == 0) {
      if (refusals++ == 0) {
        refusedSinceNanos = now;
      } else if (now - refusedSinceNanos > limit.toNanos()) {
        throw new Stopped(complaint.formatted(limit.toSeconds()));
      }
    }
    long asked = Math.min(retryAfter.toNanos(), limit.toNanos());
    pausedUntilNanos = now + Math.max(asked, patience.pauseNanos(refusals));
  }
}
