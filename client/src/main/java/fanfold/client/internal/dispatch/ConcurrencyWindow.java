package fanfold.client.internal.dispatch;

/** How many calls may be in flight: it falls to what got through, and grows back by a tenth. */
final class ConcurrencyWindow {
  private static final double GROWTH_PER_ROUND_TRIP = 0.1;

  private final int widest;
  private double size;

  ConcurrencyWindow(int widest) {
    this.widest = widest;
    size = widest;
  }

  int size() {
    return (int) size;
  }

  /** Keeps the window when every call was throttled: that gives no estimate of the quota. */
  void throttled(int stillInFlight) {
    size = stillInFlight == 0 ? widest : Math.min(size, stillInFlight);
  }

  void answered() {
    size = Math.min(widest, size + Math.max(GROWTH_PER_ROUND_TRIP, 1 / size));
  }
}
