package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.RunStoppedException;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import java.util.List;

/**
 * What a run remembers across a crash. Each method has written its entry when it returns, or throws
 * {@link RunStoppedException}.
 */
public interface Journal {
  /** Remembers nothing. */
  Journal NONE = new Journal() {};

  /** What the run had spent before, with each call that never ended at its worst case. */
  default double spentUsd() {
    return 0;
  }

  /** What was finished of this round before. Further pieces belong to it, until the next. */
  default RoundProgress begin(Batch round) {
    return new RoundProgress(round.candidates().size(), round.trials());
  }

  default void reserve(double worstCaseUsd) {}

  default void finish(Slice piece, List<Tally> tallies) {}

  /** Notes a call's end, and what its cost differed from its reservation by. */
  default void settle(CallRecord call, double correctionUsd) {}
}
