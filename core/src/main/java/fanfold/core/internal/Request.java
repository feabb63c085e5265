package fanfold.core.internal;

/**
 * What one call carries. On the wire it is the batch's JSON, with optional fields for the rest.
 *
 * @param compact whether the reply may shorten runs of zeros
 */
public record Request(Batch batch, TimeLimits limits, boolean compact) {
  /** The reply's JSON, in the form that was asked for. */
  public String answerWith(Reply reply) {
    return compact ? Wire.writeCompactly(reply) : Wire.write(reply);
  }
}
