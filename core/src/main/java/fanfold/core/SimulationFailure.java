package fanfold.core;

import fanfold.core.internal.Batch;

/** A simulation threw an exception. The same block would throw again, so it is never retried. */
public final class SimulationFailure extends RuntimeException {
  public SimulationFailure(Batch batch, String where, Throwable cause) {
    super(
        "%s failed %s (phase %s, seed %s): %s"
            .formatted(batch.simulation(), where, batch.phase(), batch.seed(), cause),
        cause);
  }
}
