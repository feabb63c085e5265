package fanfold.client.dispatch;

import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import java.util.List;

/** Plays rounds of work, one after another. */
public interface Rounds {
  /** The complete tally of each of the round's candidates. It never returns a part. */
  List<Tally> play(Batch round);
}
