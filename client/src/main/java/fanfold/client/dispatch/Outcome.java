package fanfold.client.dispatch;

import fanfold.core.Tally;
import java.time.Duration;
import java.util.List;

/** How one call ended. */
public sealed interface Outcome {
  Cost cost();

  /**
   * The tallies of the batch, or of its first blocks.
   *
   * @param work how long the simulation itself took
   * @param environment names the process that ran it
   */
  record Answered(List<Tally> tallies, Duration work, String environment, boolean cold, Cost cost)
      implements Outcome {}

  /** Turned away for want of capacity. That is no failure, but a sign to send less. */
  record Throttled(Duration retryAfter) implements Outcome {
    @Override
    public Cost cost() {
      return Cost.FREE;
    }
  }

  /** Turned away until the function's snapshot is ready. */
  record Waking() implements Outcome {
    @Override
    public Cost cost() {
      return Cost.FREE;
    }
  }

  /** Cut off at the time limit, so the same batch would be again. */
  record TimedOut(Cost cost) implements Outcome {}

  /** Went wrong in a way that may pass. */
  record Failed(String cause, Cost cost) implements Outcome {}

  /** Went wrong in a way that no retry can mend. */
  record Fatal(RuntimeException cause, Cost cost) implements Outcome {}
}
