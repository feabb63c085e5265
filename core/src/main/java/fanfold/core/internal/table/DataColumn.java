package fanfold.core.internal.table;

import fanfold.core.BadInput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;

/** One column of numbers from a data file, and what a run says about it. */
public final class DataColumn {
  private static final int MOST_NAMED = 10;

  private final double[] values;
  private final String remark;

  private DataColumn(String file, String text, String heading) {
    DataTable table = DataTable.find(text, heading);
    ColumnScan scan = new ColumnScan(table, false);
    if (scan.mark().isComma()) {
      scan = new ColumnScan(table, true);
    }
    values = scan.numbers().data();
    if (values.length == 0) {
      throw new BadInput("there are no numbers under " + BadInput.quote(heading));
    }
    remark = remarkOn(file, table, scan);
  }

  /**
   * Reads the column with this heading.
   *
   * @throws BadInput if there is none, or it could be read in two ways
   */
  public static DataColumn read(String file, String text, String heading) {
    // A program that writes CSV as text on Windows doubles the carriage return.
    String lines =
        text.indexOf('\r') < 0
            ? text
            : text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    try {
      return new DataColumn(file, lines, heading);
    } catch (BadInput e) {
      throw new BadInput(file + ": " + e.getMessage(), e);
    }
  }

  public double[] values() {
    return values.clone();
  }

  /** How many rows were read, their range, and what was passed over. */
  public String remark() {
    return remark;
  }

  private String remarkOn(String file, DataTable table, ColumnScan scan) {
    DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
    List<String> lines = new ArrayList<>();
    lines.add(
        String.format(
            Locale.ROOT,
            "Read %,d row%s under %s in %s: least %s, greatest %s.",
            values.length,
            values.length == 1 ? "" : "s",
            BadInput.quote(table.heading()),
            file,
            plain(all.getMin()),
            plain(all.getMax())));
    scan.mark().remark().ifPresent(lines::add);
    if (scan.unit().equals("%")) {
      lines.add("Percentages were read as fractions, so 12% is 0.12.");
    }
    scan.firstShortRow()
        .ifPresent(
            row -> lines.add("Rows with too few cells were read from the left, first " + row));
    List<Row> passedOver = new ArrayList<>(table.titles());
    passedOver.addAll(scan.passedOver());
    passedOver.addAll(scan.numbers().passedOver());
    name("Passed over:", passedOver, lines);
    scan.nextTable().ifPresent(row -> lines.add("Passed over as another table, all from " + row));
    name("Counted as data, though like a summary:", scan.numbers().doubtful(), lines);
    return String.join("\n", lines);
  }

  /** Of many rows it names the first and the last, where totals stand. */
  private static void name(String title, List<Row> rows, List<String> lines) {
    List<Row> sorted = rows.stream().sorted(Comparator.comparingInt(Row::line)).toList();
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

  private static String plain(double number) {
    BigDecimal exact = BigDecimal.valueOf(number).stripTrailingZeros();
    return Math.abs(exact.scale()) > 20 ? exact.toString() : exact.toPlainString();
  }
}
