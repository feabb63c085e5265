package fanfold.core.internal.table;

import fanfold.core.text.CsvRows;
import fanfold.core.text.Headings;
import fanfold.core.text.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * One pass down a table. The rows with a number in the column are its body. Text may stand above
 * and below the body, but not within it, and a row that may lack its number is refused.
 */
final class ColumnScan {
  private final DataTable table;
  private final Remarks remarks;
  private final List<Row> gap = new ArrayList<>();
  private @Nullable Row lastOfBody;
  private @Nullable Row firstOfFooter;
  private boolean hasShortRow;

  ColumnScan(DataTable table, Remarks remarks) {
    this.table = table;
    this.remarks = remarks;
  }

  /** Hands on each row of the body, with its number. */
  void forEach(BiConsumer<Row, Numeral> body) {
    remarks.passedOver().addAll(table.titles());
    CsvRows rows = table.rows();
    while (rows.hasNext()) {
      Row row = rows.next();
      checkQuotes(row, rows.linesWithin(row));
      Numeral number = Numeral.of(row.cell(table.column()));
      if (number != null && !RowText.isSource(row)) {
        checkBody(row);
        body.accept(row, number);
        lastOfBody = row;
        // A blank line within the body may be a missing number.
        remarks.passedOver().addAll(gap);
        gap.clear();
      } else if (RowText.isFiller(row) || isEmptyTotal(row) || isPageHeading(row)) {
        gap.add(row);
      } else if (startsAnotherTable(row)) {
        remarks.sentences().add("Passed over as another table, all from " + row);
        break;
      } else {
        checkText(row);
        remarks.passedOver().add(row);
        firstOfFooter = firstOfFooter == null && lastOfBody != null ? row : firstOfFooter;
      }
    }
    gap.stream().filter(row -> !row.filled().isEmpty()).forEach(remarks.passedOver()::add);
  }

  private boolean isEmptyTotal(Row row) {
    SummaryLabel label = SummaryLabel.in(row);
    return label != null && label.isBareTotal() && row.cell(table.column()).isEmpty();
  }

  private boolean isPageHeading(Row row) {
    return gap.isEmpty() && firstOfFooter == null && row.cells().equals(table.top().cells());
  }

  /** Another table has a title above it, or a gap and other headings. */
  private boolean startsAnotherTable(Row row) {
    boolean words =
        row.filled().size() > 1
            && !RowText.isLikeData(row, table.column())
            && !RowText.isSource(row);
    boolean sameHeading = !new Headings(row.cells()).named(table.heading()).isEmpty();
    if (lastOfBody != null && firstOfFooter == null && sameHeading) {
      throw row.refusal(
          "may continue the table or start another; remove that line, or give the second table a title");
    }
    return firstOfFooter == null
        ? words && lastOfBody != null && !gap.isEmpty()
        : words || sameHeading;
  }

  /**
   * Refuses a row without a number that may be data. Directly below the body only a note is
   * allowed, and directly below the headings a row of units is too.
   */
  private void checkText(Row row) {
    boolean belowBody = lastOfBody != null && gap.isEmpty();
    boolean nameAlone =
        row.line() == table.top().line() + 1
            && row.filled().size() == 1
            && row.cell(table.column()).isEmpty();
    if ((belowBody || nameAlone || RowText.isLikeData(row, table.column()))
        && firstOfFooter == null
        && !RowText.isNote(row, table.column())) {
      boolean undecoded = row.cell(table.column()).contains("\uFFFD");
      String remedy = undecoded ? "save the file as UTF-8" : "correct it, or remove the row";
      throw table.refusal(row, "is not a number; " + remedy);
    }
  }

  private void checkBody(Row row) {
    if (firstOfFooter != null) {
      throw firstOfFooter.refusal("stands between rows of data; remove it, or what is below it");
    } else if (hasWordForDate(row) && SummaryLabel.in(row) == null) {
      if (!gap.isEmpty()) {
        throw row.refusal("follows a gap and is unlike the rows above; remove the gap or the row");
      }
      remarks.doubtful().add(row);
    }
    for (int column = table.width(); column < row.cells().size(); column++) {
      if (!row.cell(column).isEmpty()) {
        throw row.refusal("has more cells than there are headings; quote a cell with a separator");
      }
    }
    if (!hasShortRow && !table.top().cell(row.cells().size()).isEmpty()) {
      hasShortRow = true;
      remarks.sentences().add("Rows with too few cells were read from the left, first " + row);
    }
  }

  /** Whether a word starts the row, where a date or a number starts the one above. */
  private boolean hasWordForDate(Row row) {
    return lastOfBody != null
        && startsWith(lastOfBody, Character::isDigit)
        && startsWith(row, Character::isLetter);
  }

  private static boolean startsWith(Row row, IntPredicate kind) {
    return kind.test(row.cell(row.indent()).charAt(0));
  }

  /** A stray quote would hide the rows up to the next one. */
  private void checkQuotes(Row row, List<Row> within) {
    for (Row line : within) {
      if (line.cells().size() == table.width() && Numeral.of(line.cell(table.column())) != null) {
        throw row.refusal("has a quote that takes in line " + line.line() + "; remove the quote");
      }
    }
  }
}
