package fanfold.client.report;

import java.util.List;

/** A part of a report. All its strings are plain text, whoever wrote them. */
public sealed interface Section
    permits Section.Text, Section.Drawing, Section.Table, Section.Card, Chart {
  /** A paragraph. */
  record Text(String text) implements Section {}

  /** Lines whose characters must stay in their columns. */
  record Drawing(String text) implements Section {}

  /**
   * A part to print and take along, such as a cheat sheet. A page that has a card prints nothing
   * else.
   */
  record Card(String title, List<Section> parts) implements Section {}

  /** Rows of cells. A column whose cells all start like a number is set flush right. */
  record Table(List<String> headings, List<List<String>> rows) implements Section {
    boolean isNumeric(int column) {
      return rows.stream().allMatch(row -> row.get(column).matches("|[-+±$]?\\d.*"));
    }
  }
}
