package fanfold.core.internal.table;

import fanfold.core.internal.table.SummaryLabel.Kind;
import fanfold.core.text.CsvRows;
import fanfold.core.text.Row;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the totals and averages out of a column. A label marks summaries if every row that has it
 * adds up. A row that only looks like a summary is refused, or counted and named.
 */
final class Summaries {
  private static final int MOST_SECTIONS = 20;
  private static final SummaryLabel BLANK = new SummaryLabel("", Kind.TOTAL, false);

  /** The sum and the count of some rows. */
  private record Sum(double value, int rows) {}

  /** A row with a label. It stands apart if it has a blank where the data above has none. */
  private record Labelled(Row row, int index, boolean apart, boolean addsUp) {}

  private final DataTable table;
  private final ColumnFormat format;
  private final Remarks remarks;
  private final DoubleStream.Builder values = DoubleStream.builder();
  private final Map<SummaryLabel, List<Labelled>> labelled = new LinkedHashMap<>();
  private final BitSet dropped = new BitSet();

  // The data's running sum, now and at the latest summaries.
  private Sum sum = new Sum(0, 0);
  private final Deque<Sum> sections = new ArrayDeque<>();

  private int count;
  private int lastPlainIndex = -1;
  private @Nullable Row lastPlain;

  Summaries(DataTable table, ColumnFormat format, Remarks remarks) {
    this.table = table;
    this.format = format;
    this.remarks = remarks;
  }

  void add(Row row, double value) {
    SummaryLabel label = labelOf(row);
    boolean addsUp = false;
    if (label == null) {
      lastPlain = row;
      lastPlainIndex = count;
    } else {
      boolean apart = standsApart(row);
      addsUp = addsUp(row, label, value, apart || label.isBareTotal() ? 1 : 2);
      labelled
          .computeIfAbsent(label, key -> new ArrayList<>())
          .add(new Labelled(row, count, apart, addsUp));
    }
    if (addsUp) {
      sections.push(sum);
    } else {
      sum = new Sum(sum.value + value, sum.rows + 1);
    }
    values.add(value);
    count++;
  }

  /** The numbers of the data. Call it once, after the last row. */
  double[] data() {
    double[] all = values.build().toArray();

    // A total may also stand first, above the rows that it sums up.
    boolean firstIsSum = count > 2 && isRounded(all[0], sum.value - all[0]);
    labelled.forEach((label, rows) -> judge(label, rows, firstIsSum));
    double[] data =
        dropped.isEmpty()
            ? all
            : IntStream.range(0, count)
                .filter(i -> !dropped.get(i))
                .mapToDouble(i -> all[i])
                .toArray();
    if (lastPlain != null && dropped.nextClearBit(lastPlainIndex + 1) == count) {
      judgeLast(lastPlain, data, dropped.length() > 1 && dropped.length() <= lastPlainIndex);
    }
    return data;
  }

  /** A row of numbers that lacks its first cell has a blank for a label. */
  private @Nullable SummaryLabel labelOf(Row row) {
    boolean blank =
        lastPlain != null
            && row.indent() > lastPlain.indent()
            && row.filled().stream().allMatch(cell -> Numeral.of(cell) != null);
    return blank ? BLANK : SummaryLabel.in(row);
  }

  private boolean standsApart(Row row) {
    Row above = lastPlain;
    return above != null
        && IntStream.range(1, table.column())
            .anyMatch(column -> row.cell(column).isEmpty() && !above.cell(column).isEmpty());
  }

  /** Whether a value is the sum or mean of the rows since the top, or since another summary. */
  private boolean addsUp(Row row, SummaryLabel label, double value, int fewestRows) {
    // "Average" further along a row, beside a small count, is a rating and not a summary.
    boolean mean = label.kind() == Kind.MEAN && (leads(row, label) || !isSmallCount(value));
    return (mean || label.kind() == Kind.TOTAL)
        && Stream.concat(Stream.of(new Sum(0, 0)), sections.stream().limit(MOST_SECTIONS))
            .map(start -> new Sum(sum.value - start.value, sum.rows - start.rows))
            .filter(since -> since.rows >= fewestRows)
            .anyMatch(since -> isRounded(value, mean ? since.value / since.rows : since.value));
  }

  /** Passes over, refuses or counts all the rows that have one label. */
  private void judge(SummaryLabel label, List<Labelled> rows, boolean firstIsSum) {
    boolean heads = firstIsSum && label.kind() == Kind.TOTAL;
    boolean allAddUp = rows.stream().allMatch(each -> each.addsUp || (each.index == 0 && heads));
    // A label that is used among the data, as a rating is, is data at the end too.

    boolean atEnd = rows.get(0).index > lastPlainIndex && lastPlain != null;
    for (Labelled each : rows) {
      boolean standsOut = leads(each.row, label) && (atEnd || (each.apart && !label.equals(BLANK)));
      if (allAddUp) {
        dropped.set(each.index);
        remarks.passedOver().add(each.row);
      } else if (!each.addsUp && (label.isBareTotal() || standsOut)) {
        throw each.row.refusal("may sum up other rows; remove it if so, or else rename it");
      } else {
        remarks.doubtful().add(each.row);
      }
    }
  }

  /**
   * A last row that is the sum of the rest may be a total under any label, and a row below the last
   * total may be a tax. Two numbers, or small counts, often add up to the next by chance.
   */
  private void judgeLast(Row last, double[] data, boolean belowTotal) {
    double value = data[data.length - 1];
    boolean isSum =
        data.length > 2 && value != 0 && isSum(value, Arrays.stream(data).sum() - value);
    boolean byChance = data.length < 4 || isSmallCount(value);
    if (isSum && !byChance && !hasOwnKey(last)) {
      throw last.refusal(
          "equals the sum of the rows above; remove it if it is a total, or else move it up");
    } else if (isSum || belowTotal) {
      remarks.doubtful().add(last);
    }
  }

  /** Whether the row starts with a date or a number that is not the sum of those above it. */
  private boolean hasOwnKey(Row last) {
    int column = last.indent();
    if (column == table.column() || !Character.isDigit(last.cell(column).charAt(0))) {
      return false;
    }
    double above = 0;
    CsvRows rows = table.rows();
    for (Row row = rows.next(); row.line() < last.line(); row = rows.next()) {
      above += valueOf(row.cell(column));
    }
    return above == 0 || !isSum(valueOf(last.cell(column)), above);
  }

  private double valueOf(String cell) {
    Numeral number = Numeral.of(cell);
    return number == null ? 0 : format.valueOf(number);
  }

  private static boolean leads(Row row, SummaryLabel label) {
    return label.equals(BLANK) || row.cell(row.indent()).equals(label.text());
  }

  private static boolean isSmallCount(double value) {
    return Math.abs(value) < 10 && value == Math.rint(value);
  }

  private static boolean isSum(double value, double sum) {
    return Math.abs(value - sum) <= 1e-9 * Math.abs(sum);
  }

  /** The value is rounded to its last digit, and so were the terms of the sum. */
  private static boolean isRounded(double value, double exact) {
    int decimals = Math.max(0, BigDecimal.valueOf(value).stripTrailingZeros().scale());
    return Math.abs(value - exact) <= 0.5 * StrictMath.pow(10, -decimals) + 1e-3 * Math.abs(exact);
  }
}
