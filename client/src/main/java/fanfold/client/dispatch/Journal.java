package fanfold.client.dispatch;

import fanfold.core.Batch;
import fanfold.core.Tally;
import java.util.List;

/**
 * What a run remembers across a crash. Each method has written its entry when it returns, or throws
 * {@link Stopped}.
 */
public interface Journal {
  /** Remembers nothing. */
  Journal NONE = new Journal() {};

  /** What the run had spent before, with each call that never ended at its worst case. */
  default double spentUsd() {
    return 0;
  }

  /** What was finished of this round before. Further pieces belong to it, until the next. */
  default Progress begin(Batch round) {
    return new Progress(round.candidates().size(), round.trials());
  }

  default void reserve(double worstCaseUsd) {}

  default void finish(Piece piece, List<Tally> tallies) {}

  /** Notes a call's end, and what its cost differed from its reservation by. */
  default void settle(Call call, double correctionUsd) {}
}
