package fanfold.core.internal.table;

import fanfold.core.text.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * What a run says about a column, gathered while it is read.
 *
 * @param doubtful the rows that were counted, though they look like a summary
 */
record Remarks(List<String> sentences, List<Row> passedOver, List<Row> doubtful) {
  private static final int MOST_NAMED = 10;

  Remarks() {
    this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
  }

  String text() {
    List<String> lines = new ArrayList<>(sentences);
    name("Passed over:", passedOver, lines);
    name("Counted as data, though like a summary:", doubtful, lines);
    return String.join("\n", lines);
  }

  /** Of many rows it names the first and the last, where totals stand. */
  private static void name(String title, List<Row> rows, List<String> lines) {
    List<Row> sorted = rows.stream().distinct().sorted(Comparator.comparingInt(Row::line)).toList();
    if (!rows.isEmpty()) {
      lines.add(title);
    }
    for (int i = 0; i < sorted.size(); i++) {
      if (i < MOST_NAMED || i >= sorted.size() - MOST_NAMED) {
        lines.add("  " + sorted.get(i));
      } else if (i == MOST_NAMED) {
        lines.add("  and " + (sorted.size() - 2 * MOST_NAMED) + " more, before");
      }
    }
  }
}
