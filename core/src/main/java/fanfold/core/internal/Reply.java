package fanfold.core.internal;

import fanfold.core.Tally;
import java.util.List;

/**
 * The answer to a batch.
 *
 * @param batch the {@linkplain Wire#keyOf key} of the batch that was run
 * @param tallies one for each candidate. They cover only the batch's first trials if time ran out.
 * @param workMicros how long the trials took, without the set-up
 */
public record Reply(String batch, List<Tally> tallies, long workMicros, Host host) {
  public Reply {
    tallies = List.copyOf(tallies);
  }
}
