package fanfold.core.internal.table;

import fanfold.core.text.Row;
import java.util.regex.Pattern;

/** Tells the text around a table from what may be its data. */
final class RowText {
  private static final Pattern FILLER =
      Pattern.compile("|[-=_:+*`\\h]{3,}|# .*|(?i)page \\d+( of \\d+)?");
  private static final Pattern SOURCE =
      Pattern.compile(
          "(?i)(?:(?:data )?sources?|notes?|quellen?|fonte|fuente|bron)\\h*:|©|# \\p{L}"
              + "|(?:generated|exported|downloaded|retrieved|printed) (?:on|at|by|from) ");
  private static final Pattern SENTENCE = Pattern.compile("\\p{L}: |(?:\\p{L}{2,}+\\P{L}*+){3}");
  private static final Pattern MISSING =
      Pattern.compile(
          "(?i)n[./]? ?[ad]\\.?|nan|null|none|missing|unknown|tb[acd]|x|-?inf|#.+|[-.:?*–—…]+");

  // These are the digits of units, such as (2020=100), $000, m3 and 1/min.
  private static final Pattern OF_A_UNIT =
      Pattern.compile(
          "^[(\\[].*\\p{L}.*[)\\]]$|\\d{4} ?= ?100|(?:\\b1[,. ]?|(?<![\\d.,]))000s?\\b|(?<=m|ft|CO|\\^)-?[1-3]\\b|\\b1/(?=\\p{L})");

  private RowText() {}

  /** Whether a row is blank, a rule, a comment or a page number. */
  static boolean isFiller(Row row) {
    return FILLER.matcher(String.join(" ", row.filled())).matches();
  }

  /**
   * Whether a row cites a source. It is not data even with a number, since a comma in it may push a
   * year into the column.
   */
  static boolean isSource(Row row) {
    String first = row.cell(0);
    return (first.indexOf(':') > 0 || first.indexOf(' ') > 0) && SOURCE.matcher(first).lookingAt();
  }

  /**
   * Whether a row is a note. Two words alone may be the name in a row of data, so they count only
   * if the line has no separator.
   */
  static boolean isNote(Row row, int column) {
    String text = row.cell(row.indent());
    boolean wholeLine =
        row.cells().size() == 1 && column > 0 && text.matches(".* \\p{L}.*|\\p{L}+ .*");
    return isSource(row)
        || wholeLine
        || (row.filled().size() == 1 && SENTENCE.matcher(text).find());
  }

  /** Whether a row has a figure, or a mark such as N/A. In a row of units, a dash is neither. */
  static boolean isLikeData(Row row, int column) {
    boolean noUnit = row.cell(column).equals("-") && row.cells().size() > 2;
    return row.cells().stream().anyMatch(RowText::isFigure)
        || (MISSING.matcher(row.cell(column)).matches() && !noUnit);
  }

  /** Whether a cell has digits that are not those of a unit. */
  static boolean isFigure(String cell) {
    return Numeral.of(cell) != null
        || OF_A_UNIT.matcher(cell).replaceAll("").chars().anyMatch(c -> c >= '0' && c <= '9');
  }
}
