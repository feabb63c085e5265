package fanfold.core.internal;

import fanfold.core.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * A list or a table as a person saved it. Each line is a row, and a {@code #} starts a comment.
 *
 * @param headings the fields of the last title line before the rows
 * @param passedOver the titles, comments and notes, each with the number of its line
 */
public record SavedList(List<String> headings, List<Row> rows, List<String> passedOver) {
  private static final String DECORATION = "^[^\\p{L}\\p{N}#/]+|[\"*`\\[\\]{}]";
  private static final String COMMENT = "#(?!\\d).*|//.*";
  private static final String ERROR = ".*#(?:[A-Z]{3,}[!?]|DIV/0!|N/A).*";
  private static final String NOTES = "(?i)(notes?|comments?|remarks?|why|reason)\\W*";
  private static final String BACKWARDS =
      "(?i).*((worst|weakest|lowest|newest|latest|recent)[\\h-]*+(\\w+ )?(to\\b|first|[>→<])|best (is )?last|revers).*";

  /** One line with an item. Its fields are not blank. */
  public record Row(int line, String text, List<String> fields) {
    public BadInput refusal(String why) {
      return new BadInput("line %s, %s, %s".formatted(line, BadInput.quote(text.strip()), why));
    }
  }

  /**
   * Reads the rows. A note stands under a heading such as "notes", or is the last field of a row
   * and like no item.
   *
   * @param item whether a text holds any part of an item, even a mistyped one
   * @param detail whether a field may belong to the item before it
   */
  public static SavedList read(String text, Predicate<String> item, Predicate<String> detail) {
    List<String> lines = SavedText.lines(text);
    List<String> unread = new ArrayList<>();
    List<String> headings = List.of();
    List<Row> rows = new ArrayList<>();
    for (String line : lines) {
      String body = line.replaceFirst(COMMENT, "");
      List<String> fields = new ArrayList<>(List.of(body.split("[,;|\\t]")));
      fields.replaceAll(field -> field.replaceAll(DECORATION, "").strip());
      Row row = new Row(unread.size() + 1, line, fields);
      if (line.matches(ERROR)) {
        throw row.refusal("holds a spreadsheet error");
      } else if (rows.isEmpty() && line.matches(BACKWARDS)) {
        throw row.refusal("says that the list runs backwards; turn it round, and remove that line");
      } else if (fields.stream().allMatch(String::isEmpty)) {
        unread.add(line);
      } else if (rows.isEmpty() && !item.test(String.join(" ", fields))) {
        headings = fields;
        unread.add(line);
      } else {
        List<String> notes = new ArrayList<>();
        for (int column = fields.size() - 1; column >= 0; column--) {
          String field = fields.get(column);
          boolean trailing =
              lines.size() > 1
                  && column == fields.size() - 1
                  && field.matches(".*\\p{L}.*")
                  && !item.or(detail).test(field);
          if (isUnderNotes(column, headings) || (trailing && item.test(String.join(" ", fields)))) {
            notes.add(0, fields.set(column, ""));
          }
        }
        fields.removeIf(String::isEmpty);
        rows.add(row);
        unread.add(String.join(" ", notes) + line.substring(body.length()));
      }
    }
    return new SavedList(headings, rows, SavedText.quoted(unread));
  }

  /**
   * A row's fields in the order of these patterns, if each of them has a heading that matches one.
   */
  public List<String> inOrder(Row row, List<String> patterns) {
    List<String> sorted = new ArrayList<>();
    for (String pattern : patterns) {
      IntStream.range(0, Math.min(headings.size(), row.fields.size()))
          .filter(column -> headings.get(column).matches("(?i)" + pattern))
          .forEach(column -> sorted.add(row.fields.get(column)));
    }
    return sorted.size() == headings.size() && sorted.size() == row.fields.size()
        ? sorted
        : row.fields;
  }

  private static boolean isUnderNotes(int column, List<String> headings) {
    return headings.size() > 1
        && headings.get(Math.min(column, headings.size() - 1)).matches(NOTES);
  }
}
