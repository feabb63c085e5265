package fanfold.client.study;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** What a study is asked to do. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.WRAPPER_OBJECT)
@JsonSubTypes({
  @JsonSubTypes.Type(value = Task.Fixed.class, name = "run"),
  @JsonSubTypes.Type(value = Task.Precise.class, name = "runToPrecision"),
  @JsonSubTypes.Type(value = Task.Sequential.class, name = "runUntilDecided"),
  @JsonSubTypes.Type(value = Task.Search.class, name = "search")
})
sealed interface Task {
  /** Play so many trials of each candidate. */
  record Fixed(long trials) implements Task {}

  /** Play until the intervals are narrow enough. */
  record Precise(Precision precision) implements Task {}

  /** Play two candidates until one is known to have the higher mean. */
  record Sequential(SequentialComparison comparison) implements Task {}

  /** Find the best candidate in so many trials. */
  record Search(long trials) implements Task {}
}
