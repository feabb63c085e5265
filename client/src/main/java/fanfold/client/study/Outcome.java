package fanfold.client.study;

import java.util.List;
import java.util.Optional;

/**
 * What a run or a search came to.
 *
 * @param results one for each candidate of a run. For a search, it holds the winner alone.
 * @param search the whole result of a search
 * @param precision the precision that the run was to reach
 * @param comparison the test that decided when the run was to stop
 */
public record Outcome(
    List<Result> results,
    Optional<SearchResult> search,
    Optional<Precision> precision,
    Optional<SequentialComparison> comparison) {
  public Outcome {
    results = List.copyOf(results);
  }

  /** The outcome of anything but a sequential comparison. */
  public Outcome(
      List<Result> results, Optional<SearchResult> search, Optional<Precision> precision) {
    this(results, search, precision, Optional.empty());
  }
}
