package fanfold.core.internal.table;

import java.util.List;
import java.util.regex.Pattern;

/** What a row below a table's headings looks like, taken alone. */
enum RowKind {
  /** It has a number in the column. */
  NUMBER,
  /** It is empty, a rule or a page number. */
  GAP,
  /** It has the column's heading. */
  HEADINGS,
  /** It is a title, a source or a comment. */
  TEXT,
  /** It has words in several cells and no figure, as units and other headings do. */
  WORDS,
  /** It has only a short label, which may be a title or a row without its numbers. */
  LABEL,
  /** It is like data, but its number is missing or mistyped. */
  FAULTY;

  private static final Pattern RULE =
      Pattern.compile(
          "(?i)\\h*|[-=_:+*`\\h]*([-=_*`])\\1\\1[-=_:+*`\\h]*|page \\d+(( of |/)\\d+)?");
  private static final Pattern NOTE =
      Pattern.compile(
          "(?iu)[*\\h]*(?:(?:data )?(?:sources?|notes?|quellen?|fontes?|fonti|fuentes?|bron|källa|źródło|источник|hinweis|notas?)\\h*:"
              + "|©|\\(c\\)|copyright\\h|(?:generated|exported|downloaded|retrieved|printed|last updated)(?::| on| at| by| from| \\d))|[#*]+\\h+\\p{L}|//");
  private static final Pattern MISSING =
      Pattern.compile(
          "(?i)n[./]? ?[ad]\\.?|k\\. ?a\\.|nan|null|nil|none|missing|unknown|tb[acd]|error|x|[-+]?inf(inity)?|#.+|[-.:?*\\u2013\\u2014\\u2026\\u221e]+");

  // These are the digits of units, such as m3/s, 1/min, $000 and (2020=100).
  private static final Pattern OF_A_UNIT =
      Pattern.compile(
          "^[(\\[].*\\p{L}.*[)\\]]$|\\d{4} ?= ?100|(?:\\b1[,. ]?|(?<![\\d.,]))000(?=s?\\b)(?![.,]\\d)|(?<=m|ft|CO|\\^|\\^-)[1-3]\\b|\\b1/(?=\\p{L})");

  static RowKind of(Row row, boolean hasNumber, DataTable table) {
    if (hasNumber) {
      // A comma in a note may leave a year in the column.
      String first = row.cell(0);
      boolean mayBeNote = !first.isEmpty() && !Character.isDigit(first.charAt(0));
      return mayBeNote && NOTE.matcher(first).lookingAt() ? TEXT : NUMBER;
    }
    List<String> filled = row.filled();
    String own = row.cell(table.column());
    if (filled.stream().allMatch(cell -> cell.length() > 1)
        && RULE.matcher(String.join("", filled)).matches()) {
      return GAP;
    } else if (NOTE.matcher(filled.get(0)).lookingAt()) {
      return TEXT;
    }
    boolean figures = filled.stream().anyMatch(RowKind::isFigure);
    List<Integer> headed = new Headings(row.cells()).named(table.heading());
    if (headed.contains(table.column()) || (!headed.isEmpty() && !figures)) {
      return HEADINGS;
    } else if (MISSING.matcher(own).matches() && !isUnitless(row, own)) {
      return FAULTY;
    } else if (filled.size() == 1
        && isSentence(filled.get(0), own.isEmpty() && row.cells().size() == 1)) {
      return TEXT;
    } else if (filled.size() == 1 && Character.isLetter(filled.get(0).charAt(0)) && own.isEmpty()) {
      return LABEL;
    }
    return figures ? FAULTY : WORDS;
  }

  /** Two words may be a name, unless they have a colon or no separator follows them. */
  private static boolean isSentence(String cell, boolean bareLine) {
    int words = cell.split("\\p{L}{2,}+", -1).length - 1;
    return words > 2 || (words > 0 && (cell.contains(": ") || (bareLine && cell.contains(" "))));
  }

  /** In a row of units, which has no label, a dash means that the column has none. */
  private static boolean isUnitless(Row row, String own) {
    return own.equals("-") && row.filled().size() > 1 && row.cell(0).matches("-?");
  }

  /** Whether a cell has digits that are not those of a unit. */
  static boolean isFigure(String cell) {
    return Numeral.of(cell) != null
        || OF_A_UNIT
            .matcher(cell)
            .replaceAll("")
            .chars()
            .anyMatch(each -> each >= '0' && each <= '9');
  }
}
