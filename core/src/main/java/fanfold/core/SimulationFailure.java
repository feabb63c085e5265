package fanfold.core;

/**
 * Wraps an exception that a simulation threw. The message names the seed, phase and block, so that
 * the failure can be reproduced. The batch is not retried, because it would fail again.
 *
 * <p>Fanfold throws this. A simulation throws {@link BadInput} or any other unchecked exception.
 */
public final class SimulationFailure extends RuntimeException {
  /**
   * Describes a failure.
   *
   * @param where such as {@code in block 7}
   */
  public SimulationFailure(
      String simulation, String where, String phase, long seed, Throwable cause) {
    super(
        "%s failed %s (phase %s, seed %s): %s".formatted(simulation, where, phase, seed, cause),
        cause);
  }
}
