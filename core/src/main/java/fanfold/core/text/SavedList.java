package fanfold.core.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A list or a small table as a person saved it, in which a {@code #} starts a comment. */
public final class SavedList {
  private static final Pattern DECORATION = Pattern.compile("^[^\\p{L}\\p{N}#/]+|[\"*`\\[\\]{}]");
  private static final Pattern COMMENT = Pattern.compile("#(?!\\d)|//");
  private static final Pattern ERROR = Pattern.compile("#(?:[A-Z]{3,}[!?]|DIV/0!|N/A)");
  private static final String NOTES = "(notes?|comments?|remarks?|why|reason)\\W*";
  private static final String BACKWARDS =
      "(?is).*((worst|weakest|lowest|newest|latest|recent)[\\h-]*+(\\w+ )?(to\\b|first|[>→<])|best (is )?last|revers).*";

  /**
   * What a list holds.
   *
   * @param item whether a text holds any part of an item, even a mistyped one
   * @param detail whether a field may belong to the item before it
   * @param columns the columns of an item in the order of reading, or none unless the headings name
   *     all that an item needs
   */
  public record Items(
      Predicate<String> item,
      Predicate<String> detail,
      Function<Headings, List<Integer>> columns) {}

  private final Items items;
  private final List<Row> rows = new ArrayList<>();
  private final List<Row> withoutNotes;
  private final List<String> unread;
  private final List<Integer> notes = new ArrayList<>();
  private Headings headings = new Headings(List.of());
  private List<Integer> named = List.of();

  /** Reads the rows that hold items. */
  public SavedList(String typed, Items items) {
    this.items = items;
    List<String> lines = SavedText.lines(typed);
    unread = new ArrayList<>(Collections.nCopies(lines.size(), ""));
    String text = String.join("\n", lines);
    // People mix the separators, so all of them count as commas.
    CsvRows csv = new CsvRows(text.replaceAll("[;|\\t]", ","), ',');
    while (csv.hasNext()) {
      Row row = csv.next();
      int width = headings.names().size() > 1 ? row.cells().size() : 1;
      if (csv.linesWithin(row).stream()
          .anyMatch(line -> line.cells().size() >= width && holdsItem(line.cells()))) {
        row = csv.at(row).nextLine();
      }
      // A spreadsheet quotes a whole line that was typed into one cell.
      List<String> cells = row.cells().size() == 1 ? partsOf(row.cell(0)).toList() : row.cells();
      take(new Row(row.line(), text, row.start(), row.end(), cells));
    }
    if (!named.isEmpty()) {
      IntStream.range(0, headings.names().size()).filter(this::isForeign).forEach(notes::add);
    }
    withoutNotes = rows.stream().map(row -> withoutNotes(row, lines.size() > 1)).toList();
  }

  /** The headings that name the columns, or else the last title. */
  public Headings headings() {
    return headings;
  }

  /** The rows with items. Each cell stands under its heading, and a note is left empty. */
  public List<Row> rows() {
    return withoutNotes;
  }

  /** All the cells under a heading that are not empty, even those that were taken for notes. */
  public List<String> column(int column) {
    return rows.stream().map(row -> row.cell(column)).filter(cell -> !cell.isEmpty()).toList();
  }

  /** The titles, comments and notes, each with the number of its line. */
  public List<String> passedOver() {
    return SavedText.quoted(unread);
  }

  /** A row's fields that are not empty. Those with known headings come in the order of reading. */
  public List<String> fields(Row row) {
    List<Integer> places = row.cells().size() > 1 ? named.stream().sorted().toList() : List.of();
    return IntStream.range(0, Math.max(row.cells().size(), headings.names().size()))
        .mapToObj(at -> row.cell(places.contains(at) ? named.get(places.indexOf(at)) : at))
        .flatMap(SavedList::partsOf)
        .map(SavedList::plain)
        .filter(field -> !field.isEmpty())
        .toList();
  }

  private void take(Row row) {
    if (ERROR.matcher(row.text()).find()) {
      throw row.refusal("holds a spreadsheet error");
    }
    List<String> all = row.cells().stream().map(SavedList::plain).toList();
    List<String> cells = withoutComment(row, all);
    // A lone # heads a column of numbers.
    Headings asHeadings = new Headings(all.contains("#") ? all : cells);
    List<Integer> columns = items.columns.apply(asHeadings);
    boolean blank = cells.stream().allMatch(String::isEmpty);
    boolean heads = !columns.isEmpty() && asHeadings.names().size() > 1;
    boolean hasDigit = String.join("", cells).matches("(?s).*\\d.*");
    boolean isItem =
        !heads && (holdsItem(cells) || (!named.isEmpty() && hasDigit && cells.size() > 1));
    if (rows.isEmpty() && !(isItem && !notes.isEmpty()) && row.text().matches(BACKWARDS)) {
      throw row.refusal("says that the list runs backwards; turn it round, and remove that line");
    } else if (!blank && (isItem || (!rows.isEmpty() && !asHeadings.equals(headings)))) {
      rows.add(row.with(cells));
      return;
    } else if (rows.isEmpty() && (heads || (!blank && named.isEmpty()))) {
      headings = asHeadings;
      named = heads ? columns : List.of();
      notes.clear();
      notes.addAll(headings.names().size() > 1 ? headings.matching(NOTES) : List.of());
    }
    unread.set(row.line() - 1, row.text());
  }

  /** A comment runs to the end of its row, but a mark within a column of notes starts none. */
  private List<String> withoutComment(Row row, List<String> cells) {
    for (int column = 0; column < cells.size(); column++) {
      Matcher mark = COMMENT.matcher(cells.get(column));
      if (mark.find()
          && (!notes.contains(column)
              || (column == 0 && mark.start() == 0 && !row.text().startsWith("\"")))) {
        List<String> before = new ArrayList<>(cells.subList(0, column));
        before.add(cells.get(column).substring(0, mark.start()).strip());
        int start = row.text().indexOf(mark.group() + cells.get(column).substring(mark.end()));
        unread.set(row.line() - 1, row.text().substring(Math.max(0, start)));
        return before;
      }
    }
    return cells;
  }

  /**
   * Whether a column has an unknown heading and no part of an item. Row numbers in the first column
   * count as part of an item.
   */
  private boolean isForeign(int column) {
    Predicate<String> part =
        items.item.or(items.detail).or(cell -> column == 0 && cell.matches("#?\\d+\\.?0?"));
    return !named.contains(column) && column(column).stream().noneMatch(part);
  }

  /** A note stands in a column of notes, or is the last field of a row and like no item. */
  private Row withoutNotes(Row row, boolean severalLines) {
    List<String> cells = new ArrayList<>(row.cells());
    List<String> taken = new ArrayList<>();
    int last = cells.size() - 1;
    while (last > 0 && cells.get(last).isEmpty()) {
      last--;
    }
    for (int column = 0; column <= last && cells.size() > 1; column++) {
      String cell = cells.get(column);
      boolean trailing =
          severalLines
              && column == last
              && cell.chars().anyMatch(Character::isLetter)
              && !items.item.or(items.detail).test(cell)
              && holdsItem(cells);
      // Cells beyond the headings come from commas in the last one.
      boolean inNotes = notes.contains(Math.min(column, headings.names().size() - 1));
      if (trailing
          || (inNotes
              && (column < headings.names().size() || !headings.matching(NOTES).isEmpty()))) {
        taken.add(cells.set(column, ""));
      }
    }
    unread.set(row.line() - 1, String.join(" ", taken) + " " + unread.get(row.line() - 1));
    return row.with(cells);
  }

  private boolean holdsItem(List<String> cells) {
    return items.item.test(String.join(" ", cells.stream().map(SavedList::plain).toList()).strip());
  }

  /** What the separators and line breaks within a quoted cell divide it into. */
  private static Stream<String> partsOf(String cell) {
    return new CsvRows(cell, ',')
        .until(Integer.MAX_VALUE).stream().flatMap(row -> row.cells().stream());
  }

  private static String plain(String cell) {
    return DECORATION.matcher(cell).replaceAll("").strip();
  }
}
