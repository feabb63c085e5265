package fanfold.core;

import fanfold.core.internal.Catalog;
import java.util.Arrays;
import java.util.OptionalLong;

/**
 * Wraps an exception that a simulation threw. The message names the block, the candidate and the
 * line of code, so that the failure can be reproduced. The batch is not retried, because it would
 * fail again.
 *
 * <p>Fanfold throws this. A simulation throws {@link BadInput} or any other unchecked exception.
 */
public final class SimulationFailure extends RuntimeException {
  /** Describes a failure outside a run, given a text such as {@code pig failed in this game}. */
  public SimulationFailure(String what, Throwable cause) {
    super(what + lineOf(cause) + ": " + cause, cause);
  }

  /**
   * Describes a failure.
   *
   * @param where such as {@code in block 7}
   */
  public SimulationFailure(
      String simulation, String where, String phase, long seed, Throwable cause) {
    this(simulation, where, phase, seed, cause, OptionalLong.empty());
  }

  /** The same, with the number of a model's trial that failed, if that is known. */
  public SimulationFailure(
      String simulation,
      String where,
      String phase,
      long seed,
      Throwable cause,
      OptionalLong trial) {
    super(
        "%s failed %s (phase %s, seed %s)%s: %s"
                .formatted(simulation, where, phase, seed, lineOf(cause), cause)
            + (trial.isPresent()
                ? ". Play it again with --seed %s --replay %s:%s"
                    .formatted(seed, phase, trial.getAsLong())
                : ""),
        cause);
  }

  /**
   * Such as {@code " at Pig.java:12"}: the innermost line that is neither in the JDK nor in
   * Fanfold's core, or else nothing.
   */
  public static String lineOf(Throwable cause) {
    return Arrays.stream(cause.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().equals(Catalog.class.getName()))
        .filter(
            frame ->
                frame.getModuleName() == null && !frame.getClassName().startsWith("fanfold.core."))
        .findFirst()
        .map(
            frame ->
                " at "
                    + (frame.getFileName() == null
                        ? frame.getClassName()
                        : frame.getFileName() + ":" + frame.getLineNumber()))
        .orElse("");
  }
}
