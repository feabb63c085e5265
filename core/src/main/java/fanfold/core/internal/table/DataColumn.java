package fanfold.core.internal.table;

import fanfold.core.BadInput;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.Locale;

/** One column of numbers from a data file, and what a run says about it. */
public final class DataColumn {
  private final double[] values;
  private final String remark;

  private DataColumn(String file, DataTable table) {
    Remarks remarks = new Remarks();
    ColumnFormat format = new ColumnFormat(table, remarks);
    Summaries summaries = new Summaries(table, format, remarks);
    new ColumnScan(table, remarks)
        .forEach((row, number) -> summaries.add(row, format.read(row, number)));
    values = summaries.data();
    String heading = BadInput.quote(table.heading());
    if (values.length == 0) {
      throw new BadInput("there are no numbers under " + heading);
    }
    DoubleSummaryStatistics all = Arrays.stream(values).summaryStatistics();
    String rows =
        String.format(Locale.ROOT, values.length == 1 ? "%d row" : "%,d rows", values.length);
    remark =
        "Read %s under %s in %s: least %s, greatest %s.\n%s"
            .formatted(
                rows, heading, file, plain(all.getMin()), plain(all.getMax()), remarks.text())
            .strip();
  }

  /**
   * Reads the column with this heading.
   *
   * @throws BadInput if there is none, or it could be read in two ways
   */
  public static DataColumn read(String file, String text, String heading) {
    // A program that writes CSV as text on Windows doubles the carriage return.
    String lines = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', '\n');
    try {
      return new DataColumn(file, DataTable.find(lines, heading));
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

  private static String plain(double number) {
    BigDecimal exact = BigDecimal.valueOf(number).stripTrailingZeros();
    return Math.abs(exact.scale()) > 20 ? exact.toString() : exact.toPlainString();
  }
}
