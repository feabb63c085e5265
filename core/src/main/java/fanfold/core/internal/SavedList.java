package fanfold.core.internal;

import fanfold.core.BadInput;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A list or a table as a person saved it. Each line is a row, and a {@code #} starts a comment.
 * Titles, comments and notes are passed over, and the caller is told of each.
 *
 * @param headings the fields of the last title line before the rows
 */
public record SavedList(List<String> headings, List<Row> rows) {
  private static final Pattern SEPARATOR = Pattern.compile("[,;|\\t]");
  private static final Pattern DECORATION = Pattern.compile("^[^\\p{L}\\p{N}#/]+|[\"*`\\[\\]{}]");
  private static final Pattern COMMENT = Pattern.compile("#(?!\\d).*|//.*");
  private static final Pattern ERROR = Pattern.compile("#(?:[A-Z]{3,}[!?]|DIV/0!|N/A)");
  private static final Pattern NOTES =
      Pattern.compile("(?i)(notes?|comments?|remarks?|why|reason)\\W*");
  private static final Pattern BACKWARDS =
      Pattern.compile(
          "(?i)(worst|weakest|lowest|newest|latest|recent)[\\h-]*+(\\w+ )?(to\\b|first|[>→<])|best (is )?last|revers");

  /** One line with an item. Its fields are not blank. */
  public record Row(int line, String text, List<String> fields) {
    public BadInput refusal(String why) {
      return new BadInput("line %s, %s, %s".formatted(line, BadInput.quote(text.strip()), why));
    }
  }

  /**
   * Reads the rows.
   *
   * @param likeAnItem whether a text holds any part of an item, even a mistyped one
   * @param likeADetail whether a field may belong to the item before it
   * @param passedOver hears of each line or note that is not read
   */
  public static SavedList read(
      String text,
      Predicate<String> likeAnItem,
      Predicate<String> likeADetail,
      Consumer<String> passedOver) {
    // Normalizing turns full-width letters and no-break spaces into plain ones.
    List<String> lines = Normalizer.normalize(text, Normalizer.Form.NFKC).lines().toList();
    List<String> headings = List.of();
    List<Row> rows = new ArrayList<>();
    for (int number = 1; number <= lines.size(); number++) {
      String line = lines.get(number - 1);
      String body = COMMENT.matcher(line).replaceFirst("");
      Row row =
          new Row(
              number,
              line,
              SEPARATOR
                  .splitAsStream(body)
                  .map(field -> DECORATION.matcher(field).replaceAll("").strip())
                  .toList());
      List<String> unread = new ArrayList<>(List.of(line.substring(body.length())));
      if (ERROR.matcher(line).find()) {
        throw row.refusal("holds a spreadsheet error");
      } else if (rows.isEmpty() && BACKWARDS.matcher(line).find()) {
        throw row.refusal(
            "says that the list runs backwards; turn it round, and remove that heading");
      } else if (rows.isEmpty() && !likeAnItem.test(String.join(" ", row.fields))) {
        headings = hasText(body) ? row.fields : headings;
        unread.add(0, body);
      } else if (hasText(body)) {
        rows.add(
            new Row(
                number,
                line,
                withoutNotes(
                    row.fields,
                    headings,
                    lines.size() > 1 ? likeAnItem.or(likeADetail) : any -> true,
                    unread)));
      }
      if (unread.stream().anyMatch(SavedList::hasText)) {
        passedOver.accept(
            "line " + number + ": " + BadInput.quote(String.join(" ", unread).strip()));
      }
    }
    return new SavedList(headings, rows);
  }

  /** The rows, with their fields in the order of these patterns if each heading matches one. */
  public List<Row> rowsWithColumns(List<String> wanted) {
    List<Integer> columns =
        wanted.stream()
            .flatMap(
                name ->
                    IntStream.range(0, headings.size())
                        .filter(i -> headings.get(i).matches("(?i)" + name))
                        .boxed())
            .toList();
    return rows.stream()
        .map(
            row ->
                columns.size() == headings.size() && columns.size() == row.fields.size()
                    ? new Row(row.line, row.text, columns.stream().map(row.fields::get).toList())
                    : row)
        .toList();
  }

  /** A note stands under a heading such as "notes", or is a row's last field and like no item. */
  private static List<String> withoutNotes(
      List<String> fields,
      List<String> headings,
      Predicate<String> likeAnItem,
      List<String> notes) {
    List<String> kept = new ArrayList<>();
    for (int column = 0; column < fields.size(); column++) {
      String field = fields.get(column);
      boolean headed =
          !headings.isEmpty()
              && NOTES.matcher(headings.get(Math.min(column, headings.size() - 1))).matches()
              && headings.size() > 1;
      boolean trailing =
          column == fields.size() - 1
              && field.matches(".*\\p{L}.*")
              && !likeAnItem.test(field)
              && likeAnItem.test(String.join(" ", kept));
      (headed || trailing ? notes : kept).add(field);
    }
    return kept.stream().filter(SavedList::hasText).toList();
  }

  private static boolean hasText(String text) {
    return text.chars().anyMatch(each -> Character.isLetterOrDigit(each) || each == '/');
  }
}
