package fanfold.client.internal.search;

import fanfold.client.internal.text.Csv;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Collects every candidate that a search plays, as the rows of a CSV file. */
public final class CandidateLog implements Consumer<Attempt> {
  public static final String FILE = "candidates.csv";

  private final List<List<?>> rows = new ArrayList<>();

  @Override
  public void accept(Attempt attempt) {
    if (rows.isEmpty()) {
      rows.add(
          row(
              List.of("step", "stage", "trials"),
              attempt.candidate().keySet(),
              attempt.values().keySet()));
    }
    rows.add(
        row(
            List.of(attempt.step(), attempt.stage(), attempt.trials()),
            attempt.candidate().values(),
            attempt.values().values()));
  }

  /** Empty unless a search has played. */
  public Optional<String> csv() {
    return rows.isEmpty() ? Optional.empty() : Optional.of(Csv.of(rows));
  }

  private static List<?> row(Collection<?>... parts) {
    return Stream.of(parts).flatMap(Collection::stream).toList();
  }
}
