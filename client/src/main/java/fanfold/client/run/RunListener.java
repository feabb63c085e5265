package fanfold.client.run;

import fanfold.client.dispatch.CallTotals;

/** Hears how a run is going. */
public interface RunListener {
  RunListener NONE = new RunListener() {};

  /** A line worth keeping, such as the price. */
  default void note(String line) {}

  /**
   * Called many times a second.
   *
   * @param done the run's trials so far, which includes those from before it was resumed
   */
  default void progress(double done, double expected, CallTotals traffic) {}
}
