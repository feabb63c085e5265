package fanfold.core.internal.table;

import fanfold.core.BadInput;
import fanfold.core.text.CsvRows;
import fanfold.core.text.Headings;
import fanfold.core.text.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Where in a text the table with a certain heading stands.
 *
 * @param top the row of headings
 * @param column the one with that heading
 */
record DataTable(char separator, Row top, int column) {
  private static final List<Character> SEPARATORS = List.of('\t', ';', '|', ',');
  private static final int MOST_LINES_ABOVE = 100;
  private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([^\"\\w\\n])");

  /**
   * Finds the first row that has the heading, and a figure below it. A title may hold the same
   * word.
   */
  static DataTable find(String text, String heading) {
    Matcher declared = DECLARED.matcher(text);
    List<DataTable> tables = new ArrayList<>();
    List<String> widest = List.of();
    for (char separator :
        declared.lookingAt() ? List.of(declared.group(1).charAt(0)) : SEPARATORS) {
      for (Row row : new CsvRows(text, separator).until(MOST_LINES_ABOVE + 1)) {
        for (int column : new Headings(row.cells()).named(heading)) {
          tables.add(new DataTable(separator, row, column));
        }
        List<String> words = row.filled().stream().filter(cell -> !RowText.isFigure(cell)).toList();
        widest = words.size() > widest.size() ? words : widest;
      }
    }
    if (tables.isEmpty()) {
      String others =
          widest.isEmpty() ? "" : "; it has " + BadInput.quote(String.join(", ", widest));
      throw new BadInput("there is no column headed " + BadInput.quote(heading) + others);
    }
    // Prefer a separator that leaves no quotes in the cells. One that does has split a quoted
    // heading.
    tables.sort(
        Comparator.comparingInt((DataTable table) -> table.top.line())
            .thenComparing(table -> String.join("", table.top.cells()).contains("\"")));
    DataTable found = tables.get(0);
    for (DataTable next : tables) {
      if (next.top.line() > found.top.line() && !found.hasFigureAbove(next.top)) {
        found = next;
      }
    }
    if (found.headings().named(heading).size() > 1) {
      throw new BadInput("there are two columns headed " + BadInput.quote(heading));
    }
    return found;
  }

  Headings headings() {
    return new Headings(top.cells());
  }

  String heading() {
    return top.cell(column);
  }

  int width() {
    return top.cells().size();
  }

  /** The rows below the headings. */
  CsvRows rows() {
    CsvRows rows = new CsvRows(top.source(), separator).at(top);
    rows.next();
    return rows;
  }

  /** The rows above the headings that are not empty. */
  List<Row> titles() {
    return new CsvRows(top.source(), separator)
        .until(top.line()).stream().filter(row -> !row.filled().isEmpty()).toList();
  }

  /** Names a cell, as in {@code line 3: '1.200' under 'units'}. */
  String describe(Row row, int column) {
    String cell = row.cell(column).isEmpty() ? "the blank" : BadInput.quote(row.cell(column));
    return "line %s: %s under %s".formatted(row.line(), cell, BadInput.quote(top.cell(column)));
  }

  /** Refuses a row's cell in the column. */
  BadInput refusal(Row row, String why) {
    return new BadInput(describe(row, column) + " " + why);
  }

  private boolean hasFigureAbove(Row other) {
    return rows().until(other.line()).stream().anyMatch(row -> RowText.isFigure(row.cell(column)));
  }
}
