package fanfold.games.battleship.placing;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.core.text.SavedText;
import fanfold.games.battleship.Board;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A block of lines that has the board's size.
 *
 * @param marks the text of each cell, along the rows
 * @param padded whether it took blank cells at the right or the bottom to fill the board
 * @param labels what the text calls its rows and columns
 * @param passedOver the lines and notes that are not part of it
 */
record Grid(List<String> marks, boolean padded, Labels labels, List<String> passedOver) {
  private static final int MOST_LINES = 100;
  private static final String BLANK = "[\\h,;|]*+";
  private static final String NOTHING = "(?!)";
  private static final String WORD = "(\\p{L})(?!\\1)\\p{L}";
  private static final String NOTE = ".?[\\h,;|]++[^,;|\\t]*?" + WORD + ".*";
  private static final String COMMENT = " ?(?<![^\\h,;|])(?:#|//) ?(?:\\p{L} )?" + WORD + "[^#]*$";

  // A row of open water can be all dashes too, so a frame needs a corner or a table's rule.
  private static final String FRAME =
      "(?=.*(?:\\+-|==|---[:\\h]*+\\|[:\\h]*+---))[-+=|:\\h]*+|\\h*+(?:```.*|SEP=.|[\\u2500-\\u257F]+)";

  /** How a row is parted into cells. A cut that skips gaps cannot tell where blank cells are. */
  private enum Cut {
    FIELDS("[,;|\\t]", false),
    CHARACTERS("\\h+|(?<!\\h)\\b{g}(?=.)", true),
    WORDS("\\h+", true),
    EVERY_OTHER_CHARACTER("(?<=\\G.{1,2}) (?=.)", false),
    CHARACTERS_AND_BLANKS("\\b{g}(?=.)", false);

    private final String between;
    private final boolean skipsGaps;

    Cut(String between, boolean skipsGaps) {
      this.between = between;
      this.skipsGaps = skipsGaps;
    }
  }

  /**
   * A line without its comment, brackets and quotes. Only titles, labels and blanks may be around a
   * grid.
   */
  private record Line(int number, String text, String comment, boolean mayBeAround) {
    static Line of(int number, String saved, String comment, Board board) {
      String body = saved.replaceFirst(comment, "");
      String text =
          body.replaceAll("] ?\\[|[\\u2502\\u2551]", "|").replaceAll("^\\||[\\[{}\"']|],?", "");
      boolean labels = Labels.columnsIn(text, board).isPresent();
      boolean mayBeAround = labels || text.matches(BLANK + "|.*" + WORD + ".*");
      return new Line(number, text, saved.substring(body.length()), mayBeAround);
    }
  }

  /** Every way to read a grid from the text, the plainest first. */
  static List<Grid> allIn(String text, Board board) {
    List<String> saved =
        SavedText.lines(text.toUpperCase(Locale.ROOT).replaceAll("]\\h*,\\h*\\[", "]\n["));
    long withText = saved.stream().filter(line -> !line.matches(BLANK)).count();
    if (withText > MOST_LINES || saved.size() > 2_000) {
      throw new BadInput("a drawing has at most 2,000 lines, and " + MOST_LINES + " with text");
    }
    // What looks like the start of a comment may be a row's last cell.
    return Stream.of(COMMENT, NOTHING)
        .flatMap(comment -> allIn(saved, comment, board).stream())
        .sorted(Comparator.comparing(Grid::padded))
        .toList();
  }

  private static List<Grid> allIn(List<String> saved, String comment, Board board) {
    List<Line> all =
        IntStream.range(0, saved.size())
            .filter(i -> !saved.get(i).matches(FRAME + "|" + COMMENT))
            .mapToObj(i -> Line.of(i + 1, saved.get(i), comment, board))
            .toList();
    List<Grid> grids = new ArrayList<>();
    // Empty or blank lines may be rows of water, or only gaps between the rows.
    for (String gap : List.of(" *", BLANK, NOTHING)) {
      List<Line> lines = all.stream().filter(line -> !line.text.matches(gap)).toList();
      for (List<Line> rows : blocksIn(lines, board.rows())) {
        List<String> around = linesAround(rows, all);
        for (boolean labelled : List.of(true, false)) {
          for (Cut cut : Cut.values()) {
            read(rows, around, labelled, cut, saved, board)
                .filter(grid -> !grid.padded || (lines.equals(all) && !cut.skipsGaps))
                .ifPresent(grids::add);
          }
        }
      }
    }
    return grids;
  }

  private static List<List<Line>> blocksIn(List<Line> lines, int height) {
    return IntStream.range(0, Math.min(lines.size(), MOST_LINES))
        .takeWhile(top -> top == 0 || lines.get(top - 1).mayBeAround)
        .filter(top -> lines.stream().skip((long) top + height).allMatch(Line::mayBeAround))
        .mapToObj(top -> lines.subList(top, Math.min(lines.size(), top + height)))
        .toList();
  }

  /** The nearest lines above and below that are not blank. */
  private static List<String> linesAround(List<Line> rows, List<Line> all) {
    List<Line> filled = all.stream().filter(line -> !line.text.matches(BLANK)).toList();
    return Stream.concat(
            filled.reversed().stream()
                .filter(line -> line.number < rows.getFirst().number)
                .limit(1),
            filled.stream().filter(line -> line.number > rows.getLast().number).limit(1))
        .map(Line::text)
        .toList();
  }

  private static Optional<Grid> read(
      List<Line> rows,
      List<String> around,
      boolean labelled,
      Cut cut,
      List<String> saved,
      Board board) {
    List<String> marks = new ArrayList<>(Collections.nCopies(board.cells(), ""));
    List<String> unread = new ArrayList<>(saved);
    List<String> rowLabels = new ArrayList<>();
    int width = board.columns();
    int found = 0;
    for (int row = 0; row < rows.size(); row++) {
      Matcher label =
          Pattern.compile(labelled ? labelOf(row, board) : "").matcher(rows.get(row).text);
      // A label that is only the start of a field would turn the rest of it into a cell.
      if (!label.lookingAt()
          || (cut == Cut.FIELDS
              && label.group().matches(".*\\p{Alnum}")
              && label.end() < rows.get(row).text.length())) {
        return Optional.empty();
      }
      rowLabels.add(label.group());
      String line = label.replaceFirst("");
      String[] cells = (cut.skipsGaps ? line.strip() : line).split(cut.between, width + 1);
      for (int column = 0; column < Math.min(cells.length, width); column++, found++) {
        marks.set(row * width + column, cells[column].strip().replaceFirst("(?<=\\d)\\.0*$", ""));
      }
      String rest = cells.length > width ? cells[width] : "";
      // What follows the cells must be a note, which stands apart and has a word.
      String fromGap = line.substring(Math.max(0, line.lastIndexOf(rest) - 1));
      if (!rest.matches(BLANK) && !fromGap.matches(NOTE)) {
        return Optional.empty();
      }
      unread.set(rows.get(row).number - 1, rest + rows.get(row).comment);
    }
    Labels labels = Labels.of(rowLabels, around, board);
    return Optional.of(new Grid(marks, found < board.cells(), labels, SavedText.quoted(unread)))
        .filter(_ -> !String.join("", marks).matches(".*[,;|].*"));
  }

  /** A row's name or number, a bullet or an empty column. */
  private static String labelOf(int row, Board board) {
    String names = Labels.ofRow(row, board).collect(joining("|"));
    String named = "[\\h,;|]*(?:" + names + ")(?:\\.0+|[.:)](?= ))?(?: *[,;|\\t]| )?";
    return "^(?:" + named + "| *[-*•\\uFFFD](?: |$)| *[,;|\\t])";
  }
}
