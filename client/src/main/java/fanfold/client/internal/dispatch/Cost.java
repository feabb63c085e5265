package fanfold.client.internal.dispatch;

/**
 * What a call cost.
 *
 * @param estimated true if no bill came back, and this is an upper bound
 */
public record Cost(double usd, boolean estimated) {
  public static final Cost FREE = new Cost(0, false);
}
