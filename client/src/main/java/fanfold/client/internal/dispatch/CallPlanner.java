package fanfold.client.internal.dispatch;

import java.time.Duration;

/** Decides how long a backend's calls should be, and how many go out at once. */
public interface CallPlanner {
  /**
   * The work that waits, in seconds of one core.
   *
   * @param allRounds the size of all active rounds whose speed is known, as they were at their
   *     start
   * @param roundLeft what is still to be cut of the round whose turn it is
   * @param shareLeft the same as a share of that round, from 1 down to 0
   * @param candidates how many that round's calls carry
   * @param window how many calls the quota and the cost cap allow at once
   */
  record Demand(double allRounds, double roundLeft, double shareLeft, int candidates, int window) {}

  /**
   * How to cut the work.
   *
   * @param secondsPerCall the mean over the whole round
   * @param width the most calls to have in flight
   */
  record Plan(double secondsPerCall, double secondsOfNextCall, int width) {}

  Plan plan(Demand demand);

  /** How many calls first try a round whose speed is not known. */
  int calibrationCalls(int window);

  /** When a call that should take this long is given up. It may be infinite. */
  double abortAfterSeconds(double expectedSeconds);

  /**
   * Learns from a call.
   *
   * @param elapsed from sending the call to its answer
   * @param inFlight how many calls were in flight when it was sent, itself included
   */
  default void answered(CallOutcome.Answered answer, Duration elapsed, int inFlight) {}
}
