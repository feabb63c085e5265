package fanfold.core.internal.table;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One pass down a column, which tells the rows of data from what stands above, between and below
 * them. A row without a number is passed over only if it cannot be data.
 */
final class ColumnScan {
  private final DataTable table;
  private final boolean decimalComma;
  private final DecimalMark mark;
  private final Summaries numbers;
  private final List<Row> passedOver = new ArrayList<>();

  // These hold what came since the last number.
  private final List<Row> gaps = new ArrayList<>();
  private final List<Row> footer = new ArrayList<>();
  private boolean afterHeadings = true;

  private @Nullable Row nextTable;
  private @Nullable Row firstShortRow;
  private @Nullable Row withUnit;
  private @Nullable Row withoutUnit;
  private String unit = "";

  /** Reads the column, and gives ambiguous numbers this decimal mark. */
  ColumnScan(DataTable table, boolean decimalComma) {
    this.table = table;
    this.decimalComma = decimalComma;
    mark = new DecimalMark(table);
    numbers = new Summaries(table, decimalComma);
    CsvRows rows = table.rows();
    while (rows.hasNext() && nextTable == null) {
      Row row = rows.next();
      for (Row within : rows.linesWithin(row)) {
        if (within.cells().size() == table.width() && numberIn(within) != null) {
          throw row.refusal(
              "has a quote that takes in line "
                  + within.line()
                  + ", which is like a row of its own");
        }
      }
      take(row);
    }
    passedOver.addAll(footer);
  }

  DecimalMark mark() {
    return mark;
  }

  Summaries numbers() {
    return numbers;
  }

  List<Row> passedOver() {
    return passedOver;
  }

  /** The headings of another table below. Nothing from there on was read. */
  Optional<Row> nextTable() {
    return Optional.ofNullable(nextTable);
  }

  /** A row of data that lacks a cell, which may be the column's own. */
  Optional<Row> firstShortRow() {
    return Optional.ofNullable(firstShortRow);
  }

  /** The currency or percent sign of the numbers, if any. */
  String unit() {
    return unit;
  }

  private void take(Row row) {
    Numeral number = numberIn(row);
    RowKind kind = RowKind.of(row, number != null, table);
    if (number != null && kind == RowKind.NUMBER) {
      takeNumber(row, number);
    } else if (kind == RowKind.GAP) {
      gaps.add(row);
    } else if (kind == RowKind.HEADINGS) {
      takeHeadings(row);
    } else if (afterHeadings && kind != RowKind.FAULTY && number == null) {
      // A label alone is a second heading only under another one.
      if (kind == RowKind.LABEL && passedOver.isEmpty()) {
        throw notANumber(row);
      }
      passedOver.add(row);
    } else if (isTotal(row) || row.cell(0).startsWith("# ")) {
      passedOver.add(row);
    } else if (kind == RowKind.WORDS
        && row.filled().size() > 1
        && !(gaps.isEmpty() && footer.isEmpty())) {
      nextTable = row;
    } else if (kind == RowKind.TEXT
        || !footer.isEmpty()
        || (!gaps.isEmpty() && kind != RowKind.FAULTY)
        || (SummaryLabel.in(row) != null && row.cell(table.column()).isEmpty())) {
      footer.add(row);
    } else {
      throw notANumber(row);
    }
  }

  private void takeNumber(Row row, Numeral number) {
    if (!footer.isEmpty()) {
      throw footer
          .get(0)
          .refusal(
              "stands between rows of data, and has no number under "
                  + BadInput.quote(table.heading()));
    }
    for (int column = table.width(); column < row.cells().size(); column++) {
      if (!row.cell(column).isEmpty()) {
        throw row.refusal("has more cells than there are headings");
      }
    }
    if (firstShortRow == null && !table.top().cell(row.cells().size()).isEmpty()) {
      firstShortRow = row;
    }
    double value = number.value(decimalComma);
    if (Double.isInfinite(value)) {
      throw table.refusal(row, "is too large");
    }
    checkUnit(row, number, value);
    mark.see(row, number);
    numbers.add(row, value, !gaps.isEmpty() && table.width() > 1 && !afterHeadings);
    // In a single column, a blank line may be a missing number.
    passedOver.addAll(gaps);
    gaps.clear();
    afterHeadings = false;
  }

  /** Headings come again at the top of a page, and under the title of another table. */
  private void takeHeadings(Row row) {
    boolean same = new Headings(row.filled()).equals(new Headings(table.top().filled()));
    if (same
        && row.cell(table.column()).equalsIgnoreCase(table.heading())
        && footer.isEmpty()
        && (gaps.isEmpty() || afterHeadings)) {
      passedOver.add(row);
      afterHeadings = true;
    } else if (footer.isEmpty() && (same || gaps.isEmpty())) {
      throw row.refusal(
          "may continue the table or start another; remove that line, or give the second table a title");
    } else if (numbers.count() < 2) {
      throw row.refusal(
          "heads a second table, and the first may be only a title; remove one of them");
    } else {
      nextTable = row;
    }
  }

  /** A currency may be left out in some rows, as accountants do. A percent sign may not. */
  private void checkUnit(Row row, Numeral number, double value) {
    if (number.unit().isEmpty()) {
      withoutUnit = withoutUnit == null && value != 0 ? row : withoutUnit;
    } else if (withUnit == null) {
      withUnit = row;
      unit = number.unit();
    } else if (!unit.equals(number.unit())) {
      throw otherUnit(row, withUnit);
    }
    if (withUnit != null && withoutUnit != null && unit.equals("%")) {
      throw otherUnit(withoutUnit, withUnit);
    }
  }

  private BadInput otherUnit(Row row, Row other) {
    return table.refusal(row, "has not the same unit as " + table.describe(other, table.column()));
  }

  private BadInput notANumber(Row row) {
    boolean undecoded = row.cell(table.column()).contains("\uFFFD");
    return table.refusal(
        row,
        "is not a number; "
            + (undecoded ? "save the file as UTF-8" : "correct it, or remove the row"));
  }

  private @Nullable Numeral numberIn(Row row) {
    return Numeral.of(row.cell(table.column()));
  }

  private static boolean isTotal(Row row) {
    SummaryLabel label = SummaryLabel.in(row);
    return label != null && label.kind() == SummaryLabel.Kind.TOTAL;
  }
}
