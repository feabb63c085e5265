package fanfold.core.internal;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import fanfold.core.BadInput;
import fanfold.core.Moments;
import fanfold.core.Tally;
import fanfold.core.TrialRecord;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonPOJOBuilder;
import tools.jackson.databind.annotation.JsonSerialize;

/** Reads a tally, whose log is left out where it is empty. Jackson sets the fields. */
@JsonPOJOBuilder
final class TallyJson {
  /** Jackson copies these annotations to Tally. */
  @JsonDeserialize(builder = TallyJson.class)
  interface OfTally {
    @JsonSerialize(contentUsing = CountRowJson.Writer.class)
    Map<String, List<Long>> counts();

    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    List<TrialRecord> log();
  }

  /** Jackson copies this annotation to TrialRecord. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  @JsonPropertyOrder({"trial", "seed", "input", "status", "values", "seconds", "output"})
  interface OfTrialRecord {}

  @JsonProperty @Nullable Long trials;

  @JsonProperty
  @JsonDeserialize(contentUsing = CountRowJson.Reader.class)
  @Nullable Map<String, List<Long>> counts;

  @JsonProperty @Nullable Map<String, Moments> moments;
  @JsonProperty List<TrialRecord> log = List.of();

  Tally build() {
    if (trials == null || counts == null || moments == null) {
      throw new BadInput("not a valid Tally: it needs trials, counts and moments");
    }
    return new Tally(trials, counts, moments, log);
  }
}
