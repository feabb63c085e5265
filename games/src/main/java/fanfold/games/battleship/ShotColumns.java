package fanfold.games.battleship;

import fanfold.core.BadInput;
import fanfold.core.text.Headings;
import fanfold.core.text.Row;
import fanfold.core.text.SavedList;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The columns of a table of shots. A cell may be given as a row and a column, both in numbers. */
final class ShotColumns {
  private static final String TURN =
      "(turn|move|shot)( ?(number|no\\.?|nr\\.?|#))?|round|number|no\\.?|nr\\.?|#";
  private static final String CELL = "cell|square|target|coordinates?|coords?|position|field";
  private static final String ROW = "row|y";
  private static final String COLUMN = "col|column|x";
  private static final String RESULT = "result|answer|outcome|response|hit ?(or|/) ?miss";
  private static final String SHIP = "ship( name| hit)?|length|size";
  private static final String SUNK = "(ship )?sunk( ship)?\\??";
  private static final String GAME = "player|shooter|who|side|game";
  private static final Pattern NUMBER = Pattern.compile("\\d{1,4}(\\.0+)?");

  private final Board board;
  private final int rowAt;
  private final int columnAt;
  private final int sunkAt;
  private final int first;
  private final List<Integer> players;
  private @Nullable String remark;

  ShotColumns(SavedList list, Board board) {
    this.board = board;
    Headings headings = list.headings();
    boolean byNumbers = headings.matching(CELL).isEmpty();
    boolean named = !of(headings).isEmpty();
    rowAt = byNumbers ? indexOf(headings, ROW) : -1;
    columnAt = byNumbers ? indexOf(headings, COLUMN) : -1;
    sunkAt = named ? indexOf(headings, SUNK) : -1;
    boolean hasZero =
        list.rows().stream()
            .anyMatch(row -> numberIn(row, rowAt) == 0 || numberIn(row, columnAt) == 0);
    first = hasZero ? 0 : 1;
    players = named ? headings.matching(GAME) : List.of();
    for (int column : players) {
      if (list.column(column).stream().map(name -> name.toLowerCase(Locale.ROOT)).distinct().count()
          > 1) {
        throw new BadInput(
            "the column "
                + BadInput.quote(headings.names().get(column))
                + " has several values, as if of two games; list only the shots at one fleet");
      }
    }
  }

  /** The columns in the order of reading, or none unless they hold one cell and one result. */
  static List<Integer> of(Headings headings) {
    List<Integer> cell = headings.matching(CELL);
    List<Integer> turn = headings.matching(TURN);
    if (cell.isEmpty()
        && headings.matching(ROW).size() == 1
        && headings.matching(COLUMN).size() == 1) {
      cell = List.of(headings.matching(ROW).getFirst(), headings.matching(COLUMN).getFirst());
    } else if (cell.isEmpty() && headings.matching("shot").size() == 1) {
      cell = headings.matching("shot");
    } else if (cell.size() != 1) {
      return List.of();
    }
    List<Integer> result = headings.matching(RESULT);
    List<Integer> place = cell;
    return result.size() != 1
        ? List.of()
        : Stream.of(
                turn.stream().filter(column -> !place.contains(column)).limit(1).toList(),
                place,
                result,
                headings.matching(SUNK),
                headings.matching(SHIP),
                headings.matching(GAME))
            .flatMap(List::stream)
            .toList();
  }

  /** The row in the words of a typed shot, with a letter and a number for its cell. */
  Row asTyped(Row row) {
    List<String> cells = new ArrayList<>(row.cells());
    players.stream()
        .filter(at -> at < cells.size() && cells.size() > 1)
        .forEach(at -> cells.set(at, ""));
    if (!row.cell(sunkAt).isEmpty()) {
      cells.set(sunkAt, sinkingIn(row));
    }
    int down = numberIn(row, rowAt);
    int across = numberIn(row, columnAt);
    if (down >= 0 && across >= 0) {
      cells.set(rowAt, cellAt(row, down, across));
      cells.set(columnAt, "");
    } else if (down >= 0 && row.cell(columnAt).matches("[a-zA-Z]")) {
      cells.set(rowAt, row.cell(columnAt) + down);
      cells.set(columnAt, "");
      remark =
          "The table's columns have letters. Here a letter names a row, so the map has rows and columns swapped.";
    } else if (down >= 0 && columnAt >= 0) {
      throw row.refusal("has no number or letter for the column");
    } else if (across >= 0 && rowAt >= 0) {
      cells.set(columnAt, String.valueOf(across));
    }
    return row.with(cells);
  }

  /** Says how the rows so far were read, if that was not plain. */
  Optional<String> remark() {
    return Optional.ofNullable(remark);
  }

  private String cellAt(Row row, int down, int across) {
    boolean within = down - first < board.rows() && across - first < board.columns();
    int cell = within ? board.at(down - first, across - first) : Board.OUTSIDE;
    if (cell == Board.OUTSIDE) {
      throw row.refusal("is off the board, with rows and columns counted from " + first);
    } else if (remark == null) {
      remark =
          "Rows and columns were counted from %s, so row %s, column %s is %s."
              .formatted(first, down, across, board.name(cell));
    }
    return board.name(cell);
  }

  /** A column headed "sunk" says yes or no, or names the ship. */
  private String sinkingIn(Row row) {
    String cell = row.cell(sunkAt);
    if (cell.matches("(?i)no?|false|0")) {
      return "";
    }
    boolean said = row.cells().stream().anyMatch(each -> each.matches("(?i).*s[uai]nk.*"));
    return (said ? "" : "sunk ") + cell.replaceFirst("(?i)^(y|yes|true|x|1)$", "");
  }

  private static int indexOf(Headings headings, String pattern) {
    return headings.matching(pattern).stream().findFirst().orElse(-1);
  }

  private static int numberIn(Row row, int column) {
    String cell = row.cell(column);
    return NUMBER.matcher(cell).matches() ? (int) Double.parseDouble(cell) : -1;
  }
}
