package fanfold.client.internal.dispatch;

import fanfold.core.Tally;
import fanfold.core.internal.Step;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** How one call ended. */
public sealed interface CallOutcome {
  Cost cost();

  /**
   * The tallies of the batch, or of its first trials.
   *
   * @param work how long the trials took, without the set-up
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

  /**
   * Lambda has no capacity left, so fewer calls should be sent.
   *
   * @param byRate whether too many calls started in a second, and not too many ran at once
   */
  record Throttled(boolean byRate, Duration retryAfter) implements Refused {}

  /** The function's snapshot is not ready yet. */
  record Waking() implements Refused {}

  /** No connection could be made. */
  record Unreachable(String cause) implements Refused {}

  /** The call was still in a step at its time limit. The function may have said which. */
  record TimedOut(Optional<Step> step, Cost cost) implements CallOutcome {}

  /** The request or its reply was larger than Lambda allows. */
  record TooLarge(Cost cost) implements CallOutcome {}

  /** The function crashed or its answer was garbled. A retry may do better. */
  record Failed(String cause, Cost cost) implements CallOutcome {}

  /** Lambda or the network failed, which says nothing about the batch. */
  record Lost(String cause, Cost cost) implements CallOutcome {}

  /** Went wrong in a way that no retry can mend. */
  record Fatal(RuntimeException cause, Cost cost) implements CallOutcome {}
}
