package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.CallRecord;
import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.Tally;
import java.util.List;

/**
 * What a run remembers across a crash. Each method has written its entry when it returns, or throws
 * {@link RunStoppedException}. Implementations are thread-safe.
 */
public interface Journal {
  /** Remembers nothing. */
  Journal NONE = new Journal() {};

  /** What the run spent before this session. A call that never ended counts at its worst case. */
  default double spentUsd() {
    return 0;
  }

  /** The part of this round that is finished already. The caller may add to it. */
  default RoundProgress progressOf(Round round) {
    return new RoundProgress(round.candidates().size(), round.trials());
  }

  /** Records that a call is about to be sent. */
  default void reserve(double worstCaseUsd) {}

  /** Records a finished slice of a round. */
  default void finish(Round round, Slice slice, List<Tally> tallies) {}

  /** Hears how far a round has got when the dispatcher is done with it, for whatever reason. */
  default void leave(Round round, RoundProgress progress) {}

  /** Records a call's end, and its cost minus its reservation. */
  default void settle(CallRecord call, double correctionUsd) {}

  /** Whether the journal has discarded its earlier work since this was last asked. */
  default boolean hasJustStartedOver() {
    return false;
  }
}
