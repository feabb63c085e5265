package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.RunStoppedException;
import fanfold.client.internal.text.Format;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Decides when another call may go out. It paces calls, and lowers their rate or their window when
 * they are throttled. When calls keep failing it acts as a circuit breaker: it lets one test call
 * out at a time, with growing pauses, until one is answered.
 */
final class AdmissionControl {
  private static final int FAILURES_TO_OPEN = 3;
  private static final long CLOSED = Long.MAX_VALUE;

  /** A kind of failure: how long to wait for it to pass, and what to report if it does not. */
  private record Trouble(String waitingFor, Duration limit, String problem, String remedy) {}

  private final Map<String, Long> troubledSinceNanos = new HashMap<>();
  private final RetryPolicy retries;
  private final AdaptiveLimit window;
  private final CallRate rate;
  private long pausedUntilNanos = System.nanoTime();
  private long sent;

  /** While the breaker is open, the calls from this serial number on are test calls. */
  private long firstTest = CLOSED;

  private boolean testInFlight;
  private int failuresInARow;
  private int failedTests;
  private int crashedTests;
  private boolean everAnswered;
  private String waitingFor = "";

  AdmissionControl(int widestWindow, int callsPerSecond, RetryPolicy retries) {
    this.retries = retries;
    window = new AdaptiveLimit(widestWindow);
    rate = new CallRate(callsPerSecond);
  }

  int window() {
    return window.size();
  }

  boolean allowsMoreThan(int inFlight) {
    return inFlight < window.size()
        && rate.allowsAnother()
        && !testInFlight
        && System.nanoTime() - pausedUntilNanos >= 0;
  }

  boolean everAnswered() {
    return everAnswered;
  }

  /** Empty unless the breaker is open. */
  String waitingFor() {
    return waitingFor;
  }

  void sent() {
    rate.sent();
    testInFlight = sent++ >= firstTest;
  }

  /**
   * Learns from the end of a call.
   *
   * @param serial counts the calls from 0, in the order in which they were sent
   * @throws RunStoppedException if the test calls have failed for too long
   */
  void ended(long serial, CallOutcome outcome, int stillInFlight) {
    boolean isTest = serial >= firstTest;
    testInFlight &= !isTest;
    switch (outcome) {
      case CallOutcome.Answered _ -> answered(isTest);
      case CallOutcome.TimedOut _, CallOutcome.TooLarge _, CallOutcome.Fatal _ -> {}
      case CallOutcome.Throttled throttle -> {
        if (throttle.byRate()) {
          rate.throttled();
        } else {
          window.throttled(stillInFlight);
        }
        // While other calls are out, Lambda is full and not failing.
        if (stillInFlight == 0) {
          failed(outcome, isTest, true);
        }
        pause(Math.min(throttle.retryAfter().toNanos(), retries.throttling().toNanos()));
      }
      case CallOutcome.Refused _ -> failed(outcome, isTest, true);
      case CallOutcome.Lost _, CallOutcome.Failed _ -> failed(outcome, isTest, false);
    }
  }

  private void answered(boolean isTest) {
    window.answered();
    rate.answered();
    everAnswered = true;
    troubledSinceNanos.clear();
    // A call that left before the trouble began does not show that it is over.
    if (isTest || firstTest == CLOSED) {
      closeBreaker();
    }
  }

  private void failed(CallOutcome outcome, boolean isTest, boolean opensAtOnce) {
    if (isTest) {
      failedTests++;
    } else if (firstTest == CLOSED && (opensAtOnce || ++failuresInARow >= FAILURES_TO_OPEN)) {
      firstTest = sent;
    } else {
      return;
    }
    pause(0);
    if (outcome instanceof CallOutcome.Failed crash
        && isTest
        && ++crashedTests >= retries.attempts()) {
      closeBreaker();
      throw retries.gaveUp(crash.cause());
    }
    Trouble trouble = troubleOf(outcome);
    waitingFor = trouble.waitingFor();
    long since = troubledSinceNanos.computeIfAbsent(waitingFor, _ -> System.nanoTime());
    if (System.nanoTime() - since > trouble.limit().toNanos()) {
      // A later round gets the full waiting time again.
      troubledSinceNanos.clear();
      throw new RunStoppedException(
          "%s for %s. %s"
              .formatted(
                  trouble.problem(),
                  Format.seconds(trouble.limit().toMillis() / 1e3),
                  trouble.remedy()));
    }
  }

  private void closeBreaker() {
    firstTest = CLOSED;
    failuresInARow = failedTests = crashedTests = 0;
    waitingFor = "";
  }

  private void pause(long leastNanos) {
    pausedUntilNanos =
        System.nanoTime() + Math.max(leastNanos, retries.pauseNanos(failedTests + 1));
  }

  private Trouble troubleOf(CallOutcome outcome) {
    return switch (outcome) {
      case CallOutcome.Throttled _ ->
          new Trouble(
              "Lambda to stop throttling",
              retries.throttling(),
              "Lambda has throttled every call",
              "Remove the function's reserved concurrency if it is 0, or wait until the account's other functions use less");
      case CallOutcome.Waking _ ->
          new Trouble(
              "the function's snapshot to wake",
              retries.waking(),
              "the function has not been ready",
              "A snapshot can take minutes to wake: try again later, or redeploy");
      case CallOutcome.Unreachable outage ->
          new Trouble(
              "a connection",
              // An endpoint that has never answered is probably a wrong address, so give up far
              // sooner.
              everAnswered ? retries.outage() : retries.outage().dividedBy(72),
              "there has been no connection to " + outage.cause(),
              "Check the network, --region and --endpoint-url");
      case CallOutcome.Lost lost ->
          new Trouble(
              "Lambda to recover",
              retries.outage(),
              "every call has failed, last with " + lost.cause() + ",",
              "Resume the run when Lambda works again");
      default ->
          new Trouble(
              "the function to stop failing",
              retries.outage(),
              "the function has failed",
              "`fanfold doctor` checks the set-up");
    };
  }
}
