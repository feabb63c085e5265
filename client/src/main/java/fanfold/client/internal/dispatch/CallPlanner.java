package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import java.time.Duration;
import java.util.function.DoubleSupplier;

/** Decides how long a backend's calls should be, and how many go out at once. */
public interface CallPlanner {
  /**
   * The work that waits, in seconds of one core.
   *
   * @param allRounds the size of all active rounds whose speed is known, as they were at their
   *     start
   * @param allLeft what is left of that, with what the calls in flight still have to do
   * @param roundLeft what is still to be cut of the round whose turn it is
   * @param round that round
   * @param window how many calls the quota and the cost cap allow at once
   */
  record Demand(
      double allRounds, DoubleSupplier allLeft, double roundLeft, Round round, int window) {}

  /**
   * How to cut the work.
   *
   * @param seconds how long the next call should play
   * @param candidates about how many it should carry, if the round has enough calls to part them
   * @param width the most calls to have in flight
   */
  record Plan(double seconds, int candidates, int width) {}

  Plan plan(Demand demand);

  /** How many calls first try a round whose speed is not known. */
  int measuringCalls(int window);

  /** When a call that should take this long is given up. It may be infinite. */
  double abortAfterSeconds(double expectedSeconds);

  /** Reports how many calls went out before the first came back. Each started an environment. */
  default void started(int environments) {}

  /**
   * Learns from a call.
   *
   * @param elapsed from sending the call to its answer
   * @param inFlight how many calls were in flight when it was sent, itself included
   */
  default void answered(CallOutcome.Answered answer, Duration elapsed, int inFlight) {}
}
