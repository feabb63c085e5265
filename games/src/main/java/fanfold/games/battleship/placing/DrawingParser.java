package fanfold.games.battleship.placing;

import fanfold.core.BadInput;
import fanfold.games.battleship.Board;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Parses the cells of a drawn board. Each line is a row. A cell is one character, or a field
 * between commas, semicolons, tabs or bars, as a spreadsheet saves it. A title, a frame, and row
 * and column labels are skipped.
 */
final class DrawingParser {
  private static final Pattern NO_ROW = Pattern.compile(" *+\\t? *+|\\h*+```.*|SEP=.");

  // A row of open water can be all dashes too, so a frame needs a corner or a table's rule.
  private static final Pattern FRAME = Pattern.compile("[-+=|:\\h]*+");
  private static final Pattern JOINT = Pattern.compile("[+=]|---[:\\h]*+\\|[:\\h]*+---");

  /** One line's cells. Where separators mark them, some may be empty. */
  private record Line(List<String> cells, boolean separated) {
    String joined() {
      return String.join("", cells);
    }
  }

  private DrawingParser() {}

  /**
   * The text of each cell of the board.
   *
   * @throws BadInput if the text is not a grid of the board's size
   */
  static List<String> cellsIn(String text, Board board) {
    List<Line> lines =
        text.lines().filter(DrawingParser::couldBeRow).map(l -> split(l, board)).toList();
    List<Line> rows = lines.size() == board.rows() ? lines : withoutSurroundings(lines, board);
    if (rows.size() != board.rows()) {
      throw wrongSize(height(rows), board);
    }
    rows = withoutLabels(rows, Board::rowName, board);
    rows = withoutLabels(rows, row -> Integer.toString(row + 1), board);
    List<String> cells = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      cells.addAll(fitted(rows.get(row), row, board));
    }
    return cells;
  }

  private static boolean couldBeRow(String line) {
    boolean frame = FRAME.matcher(line).matches() && JOINT.matcher(line).find();
    return !frame && !NO_ROW.matcher(line).matches();
  }

  private static String height(List<Line> rows) {
    if (rows.isEmpty()) {
      return "the drawing has no rows";
    }
    String top = String.join(rows.getFirst().separated ? "," : "", rows.getFirst().cells);
    return "the drawing has %d %s, starting with %s"
        .formatted(rows.size(), rows.size() == 1 ? "row" : "rows", BadInput.quote(top));
  }

  private static Line split(String line, Board board) {
    String bare = line.replaceAll("[\" ]", "").replaceAll("^\\|(.*)\\|$", "$1");
    List<String> parts = List.of(bare.split("[,;|\\t]", -1));
    boolean single = parts.stream().allMatch(part -> part.length() <= 1);
    if (parts.size() > 1 && (single || parts.size() >= Math.max(4, board.columns()))) {
      // A spreadsheet may save 1 as 1.0.
      return new Line(
          parts.stream().map(part -> part.replaceFirst("(?<=\\d)\\.0+$", "")).toList(), true);
    }
    String marks = String.join("", parts).replace(":", "");
    return new Line(marks.codePoints().mapToObj(Character::toString).toList(), false);
  }

  private static List<Line> withoutSurroundings(List<Line> lines, Board board) {
    int top = 0;
    for (int i = 0; i < lines.size(); i++) {
      if (isCaption(lines.get(i), board) || isColumnLabels(lines.get(i))) {
        top = i + 1;
      } else if (!lines.get(i).joined().isEmpty()) {
        break;
      }
    }
    List<Line> rows = new ArrayList<>(lines.subList(top, lines.size()));
    while (rows.size() > board.rows() && isCaption(rows.getLast(), board)) {
      rows.removeLast();
    }
    // A spreadsheet's empty row is water, unless the other rows already fill the board.
    List<Line> drawn = rows.stream().filter(row -> !row.joined().isEmpty()).toList();
    if (drawn.size() == board.rows()) {
      return drawn;
    }
    while (rows.size() > board.rows() && rows.getLast().joined().isEmpty()) {
      rows.removeLast();
    }
    while (rows.size() > board.rows() && rows.getFirst().joined().isEmpty()) {
      rows.removeFirst();
    }
    return rows;
  }

  private static boolean isCaption(Line line, Board board) {
    long letters = line.joined().codePoints().filter(Character::isLetter).distinct().count();
    boolean likeARow =
        line.separated
            ? line.cells.stream().allMatch(cell -> cell.length() <= 2)
            : Math.abs(line.cells.size() - board.columns()) <= 1
                && line.joined().matches(".*[.~_-].*");
    return letters >= 3 && !likeARow;
  }

  private static boolean isColumnLabels(Line line) {
    List<IntFunction<String>> styles =
        List.of(Board::rowName, i -> "" + (i + 1), i -> "" + (i + 1) % 10, i -> "" + i);
    String labels = line.joined().replaceFirst("^\\D+(?=\\d)", "");
    return labels.length() > 1
        && styles.stream()
            .map(style -> IntStream.range(0, Board.MAX_SIDE).mapToObj(style))
            .anyMatch(all -> all.collect(Collectors.joining()).startsWith(labels));
  }

  private static List<Line> withoutLabels(List<Line> rows, IntFunction<String> label, Board board) {
    List<Line> bare = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      Line line = rows.get(row);
      int width = Math.min(line.cells.size(), line.separated ? 1 : label.apply(row).length());
      if (!String.join("", line.cells.subList(0, width)).equals(label.apply(row))) {
        return rows;
      }
      bare.add(new Line(line.cells.subList(width, line.cells.size()), line.separated));
    }
    return rows.stream().anyMatch(row -> row.cells.size() > board.columns()) ? bare : rows;
  }

  private static List<String> fitted(Line line, int row, Board board) {
    List<String> cells = new ArrayList<>(line.cells);
    while (line.separated && cells.size() > board.columns() && cells.getLast().isEmpty()) {
      cells.removeLast();
    }
    if (cells.size() != board.columns()) {
      throw wrongSize("row " + Board.rowName(row) + " has " + cells.size() + " cells", board);
    }
    return cells;
  }

  private static BadInput wrongSize(String what, Board board) {
    return new BadInput(
        what
            + ", but the board is "
            + board.size()
            + "; draw water as '.' and ships as 'x', or set another board");
  }
}
