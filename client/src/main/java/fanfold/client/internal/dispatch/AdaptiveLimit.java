package fanfold.client.internal.dispatch;

/**
 * A limit on calls. Throttling lowers it to the number that got through, and each answer raises it,
 * by about a tenth for each round trip.
 */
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

  /**
   * If no call got through, that gives no estimate of the quota, so the limit returns to its
   * widest.
   */
  void throttled(int gotThrough) {
    size = gotThrough == 0 ? widest : Math.min(size, gotThrough);
  }

  void answered() {
    size = Math.min(widest, size + Math.max(GROWTH_PER_ROUND_TRIP, 1 / size));
  }
}
