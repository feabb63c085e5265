package fanfold.client.internal.store;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import fanfold.client.dispatch.CallRecord;
import fanfold.client.dispatch.Round;
import fanfold.client.internal.dispatch.Slice;
import fanfold.client.internal.rounds.Batches;
import fanfold.core.Tally;
import fanfold.core.internal.Wire;
import java.util.List;

/** One line of a journal. The amounts of all its lines add up to what the run has spent. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
@JsonSubTypes({
  @JsonSubTypes.Type(value = JournalEntry.Reserved.class, name = "reserved"),
  @JsonSubTypes.Type(value = JournalEntry.Settled.class, name = "settled"),
  @JsonSubTypes.Type(value = JournalEntry.Finished.class, name = "finished"),
  @JsonSubTypes.Type(value = JournalEntry.StartedOver.class, name = "startedOver")
})
sealed interface JournalEntry {
  /** A call is about to be sent, and may cost this much. */
  record Reserved(double usd) implements JournalEntry {}

  /** A call has ended, and its cost differed from its reservation by this much. */
  record Settled(CallRecord call, double usd) implements JournalEntry {}

  /** A slice of a round is done, by the code with this build fingerprint. */
  record Finished(
      String build, RoundKey round, @JsonProperty("piece") Slice slice, List<Tally> tallies)
      implements JournalEntry {}

  /**
   * The work above no longer counts, since the code with this build fingerprint gives other
   * tallies.
   */
  record StartedOver(String build) implements JournalEntry {}

  /** Names a round. The key is a hash of everything in it. */
  record RoundKey(String key, int candidates, long trials) {
    static RoundKey of(Round round) {
      return new RoundKey(Wire.keyOf(Batches.of(round)), round.candidates().size(), round.trials());
    }

    Slice whole() {
      return new Slice(0, candidates, 0, trials);
    }
  }
}
