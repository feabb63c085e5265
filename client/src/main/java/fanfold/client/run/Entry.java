package fanfold.client.run;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import fanfold.client.dispatch.Call;
import fanfold.client.dispatch.Piece;
import fanfold.core.Tally;
import java.util.List;

/** One line of a journal. The amounts of all its lines add up to what the run has spent. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
@JsonSubTypes({
  @JsonSubTypes.Type(value = Entry.Reserved.class, name = "reserved"),
  @JsonSubTypes.Type(value = Entry.Settled.class, name = "settled"),
  @JsonSubTypes.Type(value = Entry.Finished.class, name = "finished")
})
sealed interface Entry {
  /** A call is about to be sent, and may cost this much. */
  record Reserved(double usd) implements Entry {}

  /** A call has ended, and its cost differed from its reservation by this much. */
  record Settled(Call call, double usd) implements Entry {}

  /** A piece of a round is done, by the code with this build fingerprint. */
  record Finished(String build, Round round, Piece piece, List<Tally> tallies) implements Entry {}

  /** Names a round. The key is a hash of its batch. */
  record Round(String key, int candidates, long trials) {}
}
