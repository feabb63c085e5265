package fanfold.client.internal.dispatch;

import fanfold.core.Tally;
import java.time.Duration;
import java.util.List;

/** How one call ended. */
public sealed interface CallOutcome {
  Cost cost();

  /**
   * The tallies of the batch, or of its first blocks.
   *
   * @param work how long the simulation itself took
   * @param environment names the process that ran it
   */
  record Answered(List<Tally> tallies, Duration work, String environment, boolean cold, Cost cost)
      implements CallOutcome {}

  /** Turned away before anything ran. That costs nothing, and is no failed attempt. */
  sealed interface Refused extends CallOutcome {
    @Override
    default Cost cost() {
      return Cost.FREE;
    }
  }

  /** Lambda has no capacity left, so fewer calls should be sent. */
  record Throttled(Duration retryAfter) implements Refused {}

  /** The function's snapshot is not ready yet. */
  record Waking() implements Refused {}

  /** No connection could be made. */
  record Unreachable(String cause) implements Refused {}

  /** The call hit the time limit. The same batch would hit it again. */
  record TimedOut(Cost cost) implements CallOutcome {}

  /** Went wrong in a way that may pass. */
  record Failed(String cause, Cost cost) implements CallOutcome {}

  /** Went wrong in a way that no retry can mend. */
  record Fatal(RuntimeException cause, Cost cost) implements CallOutcome {}
}
