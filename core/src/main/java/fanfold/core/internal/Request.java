package fanfold.core.internal;

/**
 * What one call carries. On the wire it is the batch's JSON, with an optional field for the limits.
 */
public record Request(Batch batch, TimeLimits limits) {}
