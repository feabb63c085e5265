package fanfold.games.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A grid with lettered rows, A at the top, and numbered columns.
 *
 * @param wrap whether each edge joins the opposite one
 */
public record Board(int rows, int columns, boolean wrap) {
  public static final int MAX_SIDE = 26;
  public static final int MAX_CELLS = MAX_SIDE * MAX_SIDE;

  /** What {@link #at} returns for a place beyond an edge. */
  public static final int OUTSIDE = -1;

  /** A cell as people type it: {@code e5}, {@code E 5} or {@code E-5}. */
  static final String CELL = "([a-zA-Z])\\h*+[-\\u2013]?\\h*+(\\d{1,4})";

  private static final Pattern CELL_NAME = Pattern.compile(CELL);
  private static final Pattern SIZE =
      Pattern.compile("(?i)(\\d{1,9})(?:\\h*(?:[x*\\u00d7]|by)\\h*(\\d{1,9}))?");

  public Board {
    if (Math.min(rows, columns) < 1 || Math.max(rows, columns) > MAX_SIDE) {
      throw new BadInput(
          "a board has 1 to " + MAX_SIDE + " rows and columns, not " + rows + "x" + columns);
    }
  }

  /** Reads rows by columns, as in {@code 8x12}. One number gives a square. */
  public static Board parse(String text) {
    Matcher size = SIZE.matcher(text.strip());
    if (!size.matches()) {
      throw new BadInput("a board is rows x columns, like 10x10, not " + BadInput.quote(text));
    }
    int rows = Integer.parseInt(size.group(1));
    return new Board(rows, size.group(2) == null ? rows : Integer.parseInt(size.group(2)), false);
  }

  public int cells() {
    return rows * columns;
  }

  public int row(int cell) {
    return cell / columns;
  }

  public int column(int cell) {
    return cell % columns;
  }

  /** The cell at this zero-based row and column, or {@link #OUTSIDE}. */
  public int at(int row, int column) {
    if (wrap) {
      return Math.floorMod(row, rows) * columns + Math.floorMod(column, columns);
    }
    boolean inside = row >= 0 && row < rows && column >= 0 && column < columns;
    return inside ? row * columns + column : OUTSIDE;
  }

  /**
   * The cell and its neighbours. With {@code steps} of 1 they share a side; with 2, a side or a
   * corner.
   */
  public int[] around(int cell, int steps) {
    return IntStream.range(0, 9)
        .filter(i -> Math.abs(i / 3 - 1) + Math.abs(i % 3 - 1) <= steps)
        .map(i -> at(row(cell) + i / 3 - 1, column(cell) + i % 3 - 1))
        .filter(near -> near != OUTSIDE)
        .toArray();
  }

  /** The one, two or four cells in the middle. */
  public List<Integer> centre() {
    return cellsAt((rows - 1) / 2, rows / 2, (columns - 1) / 2, columns / 2);
  }

  public List<Integer> corners() {
    return cellsAt(0, rows - 1, 0, columns - 1);
  }

  /** Reads one cell's name. */
  public int cell(String name) {
    Matcher parts = CELL_NAME.matcher(name.strip());
    if (!parts.matches()) {
      throw new BadInput(
          "a cell is a row letter and a column number, like E5, not " + BadInput.quote(name));
    }
    int row = Character.toUpperCase(parts.group(1).charAt(0)) - 'A';
    int column = Integer.parseInt(parts.group(2)) - 1;
    if (row >= rows || column < 0 || column >= columns) {
      throw new BadInput(
          BadInput.quote(name.strip()) + " is off the board, which is A1 to " + name(cells() - 1));
    }
    return at(row, column);
  }

  /** Reads any number of cells, with commas, semicolons or spaces between them. */
  public List<Integer> cellsIn(String text) {
    return Arrays.stream(text.split("[,;\\v]|(?<=\\d)\\h+"))
        .filter(name -> !name.isBlank())
        .map(this::cell)
        .toList();
  }

  public static String rowName(int row) {
    return Character.toString('A' + row);
  }

  public List<String> rowNames() {
    return IntStream.range(0, rows).mapToObj(Board::rowName).toList();
  }

  public List<String> columnNames() {
    return IntStream.rangeClosed(1, columns).mapToObj(Integer::toString).toList();
  }

  public String name(int cell) {
    return rowName(row(cell)) + (column(cell) + 1);
  }

  public String names(Collection<Integer> cells) {
    return cells.stream().map(this::name).collect(joining(", "));
  }

  /** As in {@code 10x10}. */
  public String size() {
    return rows + "x" + columns;
  }

  private List<Integer> cellsAt(int top, int bottom, int left, int right) {
    return IntStream.of(at(top, left), at(top, right), at(bottom, left), at(bottom, right))
        .distinct()
        .boxed()
        .toList();
  }
}
