package fanfold.core.internal.table;

import fanfold.core.text.Row;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives a column's numbers their values. All have the same decimal mark and the same unit. */
final class ColumnFormat {
  // In these columns, a cell such as 12.03 says nothing about decimals.
  private static final String NOT_AMOUNTS =
      "date|datum|data|fecha|day|tag|month|monat|period|week|time|zeit|version|id|code|(nr|no|pos)\\.?";
  private static final int LINES_TO_ASK = 1_000;

  /** A decimal mark, and the evidence for it, which a remark quotes. */
  private record Mark(boolean comma, String witness) {}

  private final DataTable table;
  private final Remarks remarks;
  private final NumberFormat withPoint = NumberFormat.getInstance(Locale.US);
  private final NumberFormat withComma = NumberFormat.getInstance(Locale.GERMANY);
  private @Nullable Mark mark;
  private String unit = "";
  private boolean lacksUnit;

  ColumnFormat(DataTable table, Remarks remarks) {
    this.table = table;
    this.remarks = remarks;
  }

  /** The value of a row's number, which must agree with those above it. */
  double read(Row row, Numeral number) {
    if (mark == null && number.showsMark()) {
      mark = new Mark(number.withComma(), table.describe(row, table.column()));
    } else if (mark == null && number.isAmbiguous()) {
      mark = markFor(row, number);
    } else if (mark != null && number.showsMark() && number.withComma() != mark.comma) {
      throw table.refusal(row, "has another decimal mark than " + mark.witness + "; use only one");
    }
    double value = valueOf(number);
    if (Double.isInfinite(value)) {
      throw table.refusal(row, "is too large");
    }
    if (unit.isEmpty() && number.unit().equals("%")) {
      remarks.sentences().add("Percentages were read as fractions, so 12% is 0.12.");
    }
    // Accountants leave the currency out of most rows, but a percent sign changes the value.
    unit = unit.isEmpty() ? number.unit() : unit;
    lacksUnit |= number.unit().isEmpty() && value != 0;
    boolean otherUnit = !number.unit().isEmpty() && !number.unit().equals(unit);
    if (otherUnit || (lacksUnit && unit.equals("%"))) {
      throw table.refusal(row, "has not the same unit as the rows above; use only one");
    }
    return value;
  }

  /** A percentage is a fraction, as in a spreadsheet. */
  double valueOf(Numeral number) {
    boolean comma = number.showsMark() ? number.withComma() : mark != null && mark.comma;
    double size =
        number.isGrouped(comma)
            ? (comma ? withComma : withPoint)
                .parse(number.digits(), new ParsePosition(0))
                .doubleValue()
            : Double.parseDouble(number.digits().replace(',', '.'));
    if (number.unit().equals("%") && Double.isFinite(size)) {
      size = BigDecimal.valueOf(size).movePointLeft(2).doubleValue();
    }
    return number.negative() ? -size : size;
  }

  /**
   * The decimal mark for an ambiguous number. The column's other numbers decide, or else the other
   * columns, or else the file's layout.
   */
  private Mark markFor(Row row, Numeral number) {
    List<Row> rows = table.rows().until(table.top().line() + LINES_TO_ASK);
    List<Integer> ignored = table.headings().matching(NOT_AMOUNTS);
    List<Mark> marks = marksIn(rows, table.column()).stream().limit(1).toList();
    if (marks.isEmpty()) {
      marks =
          IntStream.range(0, table.width())
              .filter(column -> !ignored.contains(column))
              .boxed()
              .flatMap(column -> marksIn(rows, column).stream())
              .toList();
    }
    if (marks.isEmpty() && number.digits().contains(".") && isPlainCsv(rows, row)) {
      marks = List.of(new Mark(false, "plain CSV"));
    }
    if (marks.stream().map(Mark::comma).distinct().count() != 1) {
      throw table.refusal(
          row, "may show decimals or thousands; save it with no separator, or with four decimals");
    }
    Mark found = marks.get(0);
    String reading = number.digits().contains(",") == found.comma ? "decimals" : "thousands";
    String sentence =
        "Numbers like '%s' were taken to show %s, going by %s."
            .formatted(number.digits(), reading, found.witness);
    remarks.sentences().add(sentence);
    return found;
  }

  /** In another column only decimals count, since 10.100.100.200 may be an address. */
  private List<Mark> marksIn(List<Row> rows, int column) {
    List<Mark> marks = new ArrayList<>();
    for (Row row : rows) {
      Numeral number = Numeral.of(row.cell(column));
      if (number != null
          && number.showsMark()
          && (column == table.column()
              || number.digits().contains(number.withComma() ? "," : "."))) {
        marks.add(new Mark(number.withComma(), table.describe(row, column)));
      }
    }
    return marks;
  }

  /**
   * Whether the layout implies a decimal point. Files with decimal commas do not separate unquoted
   * numbers by commas. A single column has no separator to go by, and there 950 beside 1.200
   * suggests thousands.
   */
  private boolean isPlainCsv(List<Row> rows, Row row) {
    return !row.text().contains('"' + row.cell(table.column()) + '"')
        && (table.width() == 1
            ? rows.stream().noneMatch(other -> other.cell(0).matches("-?[\\d,]+"))
            : table.separator() == ',');
  }
}
