package fanfold.client.internal.dispatch;

/** A limit on calls: it falls to what got through, and grows back by a tenth. */
final class AdaptiveLimit {
  private static final double GROWTH_PER_ROUND_TRIP = 0.1;

  private final int widest;
  private double size;

  AdaptiveLimit(int widest) {
    this.widest = widest;
    size = widest;
  }

  int size() {
    return (int) size;
  }

  /** Keeps the window when every call was throttled: that gives no estimate of the quota. */
  void throttled(int gotThrough) {
    size = gotThrough == 0 ? widest : Math.min(size, gotThrough);
  }

  void answered() {
    size = Math.min(widest, size + Math.max(GROWTH_PER_ROUND_TRIP, 1 / size));
  }
}
