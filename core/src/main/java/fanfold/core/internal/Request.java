package fanfold.core.internal;

import java.util.Optional;

/**
 * What one call carries. On the wire it is the batch's JSON, with optional fields for the rest.
 *
 * @param compact whether the reply may shorten runs of zeros
 * @param code the key of the uploaded jar or program, for a simulation that is not built in
 */
public record Request(Batch batch, TimeLimits limits, boolean compact, Optional<String> code) {
  /** The reply's JSON, in the form that was asked for. */
  public String answerWith(Reply reply) {
    return compact ? Wire.writeCompactly(reply) : Wire.write(reply);
  }
}
