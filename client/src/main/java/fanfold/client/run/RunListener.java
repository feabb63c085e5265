package fanfold.client.run;

import fanfold.client.dispatch.CallTotals;
import java.nio.file.Path;

/**
 * Hears how a run is going. Its methods may be called from any thread, and should return quickly.
 * They may ask the session for its fingerprint or its calls, and may close it.
 */
public interface RunListener {
  RunListener NONE = new RunListener() {};

  /** The run has begun, and can be resumed from this folder. */
  default void keptIn(Path folder) {}

  /** A line for the user, such as the expected price. */
  default void note(String line) {}

  /**
   * Called many times a second. Throwing an exception stops the rounds that are being played. The
   * session sends no call until this returns, so playing in it from here throws {@link
   * IllegalStateException}.
   *
   * @param done the run's trials so far, including those from before it was resumed. Where a stage
   *     has a speed of its own, both numbers are work, in trials of the present stage.
   */
  default void progress(double done, double expected, CallTotals totals) {}
}
