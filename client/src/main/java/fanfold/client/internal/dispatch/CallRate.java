package fanfold.client.internal.dispatch;

import java.util.ArrayDeque;
import java.util.Deque;

/** Keeps the calls of any one second under a limit, which falls when Lambda refuses some. */
final class CallRate {
  private static final long SECOND = 1_000_000_000;

  private final Deque<Long> sentNanos = new ArrayDeque<>();
  private final AdaptiveLimit limit;

  CallRate(int callsPerSecond) {
    limit = new AdaptiveLimit(callsPerSecond);
  }

  boolean allowsAnother() {
    return sentInTheLastSecond() < limit.size();
  }

  void sent() {
    sentNanos.add(System.nanoTime());
  }

  /** Lowers the limit to the calls of the last second, not counting the refused one. */
  void throttled() {
    sentNanos.pollLast();
    limit.throttled(sentInTheLastSecond());
  }

  void answered() {
    limit.answered();
  }

  private int sentInTheLastSecond() {
    long now = System.nanoTime();
    while (!sentNanos.isEmpty() && now - sentNanos.element() > SECOND) {
      sentNanos.remove();
    }
    return sentNanos.size();
  }
}
