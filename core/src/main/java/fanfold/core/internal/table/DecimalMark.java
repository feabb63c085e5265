package fanfold.core.internal.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides from all of a table's numbers whether {@code 1.200} has decimals or thousands. */
final class DecimalMark {
  // 12.03 is no decimal in these columns.
  private static final String NOT_AMOUNTS =
      "date|datum|data|fecha|day|tag|month|monat|period|week|time|zeit|uhrzeit|version|id|code|nr\\.?|no\\.?|pos\\.?";
  private static final int ENOUGH_CELLS = 100;

  /** What one column shows. Each row is the first of its kind. */
  private static final class Column {
    final int index;
    @Nullable Row point;
    @Nullable Row comma;
    int numbersOverTexts;

    Column(int index) {
      this.index = index;
    }

    /** Whether it has shown that it holds no numbers, or which mark they have. */
    boolean isSettled() {
      return numbersOverTexts < -ENOUGH_CELLS
          || (numbersOverTexts > ENOUGH_CELLS && (point != null || comma != null));
    }

    void see(Row row, Numeral number) {
      numbersOverTexts++;
      if (!number.withComma() && point == null) {
        point = row;
      } else if (!number.withPoint() && comma == null) {
        comma = row;
      }
    }
  }

  private final DataTable table;
  private final Column own;
  private final List<Column> others = new ArrayList<>();
  private @Nullable Row ambiguous;
  private boolean barePoints = true;
  private boolean wholeNumbers;

  DecimalMark(DataTable table) {
    this.table = table;
    own = new Column(table.column());
    List<Integer> ignored = table.headings().matching(NOT_AMOUNTS);
    for (int column = 0; column < table.width(); column++) {
      if (column != table.column() && !ignored.contains(column)) {
        others.add(new Column(column));
      }
    }
  }

  /** Looks at a row of data, given the number in its column. */
  void see(Row row, Numeral number) {
    own.see(row, number);
    if (number.isAmbiguous()) {
      ambiguous = ambiguous == null ? row : ambiguous;
      barePoints = barePoints && number.digits().contains(".") && !row.isQuoted(own.index);
    } else if (number.withPoint() && number.withComma()) {
      wholeNumbers = true;
    }
    for (Column column : others) {
      String cell = row.cell(column.index);
      if (!column.isSettled() && !cell.isEmpty()) {
        Numeral other = Numeral.of(cell);
        if (other != null) {
          column.see(row, other);
        } else if (cell.chars().anyMatch(Character::isDigit)) {
          column.numbersOverTexts--;
        }
      }
    }
  }

  /**
   * Whether the column's ambiguous numbers have a decimal comma.
   *
   * @throws fanfold.core.BadInput if the table does not say, or says both
   */
  boolean isComma() {
    Optional<String> point = witness(false);
    Optional<String> comma = witness(true);
    if (own.point != null && own.comma != null) {
      throw table.refusal(
          own.comma,
          "has a decimal comma, but %s has a decimal point; write all numbers one way"
              .formatted(table.describe(own.point, own.index)));
    } else if (ambiguous == null) {
      return false;
    } else if (point.isPresent() && comma.isPresent()) {
      throw table.refusal(
          ambiguous,
          "could be read two ways, since %s has a decimal point and %s a decimal comma; write all numbers one way"
              .formatted(point.get(), comma.get()));
    } else if (point.isEmpty() && comma.isEmpty() && !isPlainCsv()) {
      throw table.refusal(
          ambiguous,
          "may have a decimal %s or a thousands separator; save it without the separator, or with four decimals"
              .formatted(ambiguous.cell(own.index).contains(".") ? "point" : "comma"));
    }
    return comma.isPresent();
  }

  /** Says how an ambiguous number was read, unless its own column shows a decimal point. */
  Optional<String> remark() {
    if (ambiguous == null || (own.point != null && barePoints)) {
      return Optional.empty();
    }
    String cell = ambiguous.cell(own.index);
    String reading = cell.contains(",") == isComma() ? "decimals" : "thousands";
    String why = witness(isComma()).map(other -> ", going by " + other).orElse("");
    return Optional.of("Numbers like '%s' were taken to show %s%s.".formatted(cell, reading, why));
  }

  /**
   * Where decimals have commas, commas do not separate bare numbers. A single column shows no
   * separator, and there 950 beside 1.200 suggests thousands.
   */
  private boolean isPlainCsv() {
    return barePoints
        && (table.width() == 1
            ? table.separator() != ';' && !wholeNumbers
            : table.separator() == ',');
  }

  /** A cell that is a number only with this mark. A column of dates or codes is no witness. */
  private Optional<String> witness(boolean comma) {
    List<Column> columns = new ArrayList<>(others);
    columns.add(0, own);
    for (Column column : columns) {
      Row row = comma ? column.comma : column.point;
      if (row != null && column.numbersOverTexts > 0) {
        return Optional.of(table.describe(row, column.index));
      }
    }
    return Optional.empty();
  }
}
