package fanfold.games.battleship.placing;

import fanfold.games.battleship.Board;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What a drawing calls its rows and columns. One of the two has letters, and the other numbers. */
public record Labels(List<String> rows, List<String> columns) {
  /**
   * The ways to label a row or a column. Boards often leave out a letter that is easily misread.
   */
  private static final List<IntFunction<String>> STYLES =
      List.of(
          Board::rowName,
          Labels::fromOne,
          i -> "" + i,
          i -> "" + (i + 1) % 10,
          letters("ABCDEFGHJKLMNOPQRSTUVWXYZ"),
          letters("ABCDEFGHIKLMNOPQRSTUVWXYZ"),
          letters("АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЭ"),
          letters("АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩ"),
          letters("АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШ"),
          letters("АБВГДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦ"),
          letters("ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ"));

  /** Lettered rows and numbered columns, as everywhere else. */
  public static Labels of(Board board) {
    return new Labels(board.rowNames(), board.columnNames());
  }

  /**
   * The labels that a grid shows, completed by the usual ones.
   *
   * @param rowLabels what stands before each row
   * @param around the lines that may hold the columns' labels
   */
  static Labels of(List<String> rowLabels, List<String> around, Board board) {
    List<String> bare = rowLabels.stream().map(Labels::bare).toList();
    Optional<List<String>> rows =
        named(board.rows(), bare::equals)
            .or(
                () ->
                    Optional.of(bare)
                        .filter(first(board.rows(), Labels::fromOne).reversed()::equals));
    Optional<List<String>> columns =
        around.stream().flatMap(line -> columnsIn(line, board).stream()).findFirst();
    boolean letteredRows = rows.filter(Labels::areLetters).isPresent();
    if (columns.filter(Labels::areLetters).isPresent()) {
      return letteredRows
          ? of(board)
          : new Labels(rows.orElse(first(board.rows(), Labels::fromOne)), columns.get());
    }
    return letteredRows ? new Labels(rows.get(), columns.orElse(board.columnNames())) : of(board);
  }

  /** The columns' labels, if this line has them. A corner or a heading of notes may adjoin them. */
  static Optional<List<String>> columnsIn(String line, Board board) {
    List<String> bare =
        List.of(bare(line), bare(line.replaceFirst("[\\h,;|]++\\p{L}{2}[^,;|]*$", "")));
    return named(
        board.columns(),
        labels -> bare.stream().anyMatch(text -> text.endsWith(String.join("", labels))));
  }

  /** What this row may be called. Rows may be numbered upwards, as on a chessboard. */
  static Stream<String> ofRow(int row, Board board) {
    return Stream.concat(
        STYLES.stream().map(style -> style.apply(row)), Stream.of("" + (board.rows() - row)));
  }

  /** A cell's name, with its letter first. */
  public String name(int cell) {
    String row = rows.get(cell / columns.size());
    String column = columns.get(cell % columns.size());
    return areLetters(columns) ? column + row : row + column;
  }

  /** The first style that fits. A 0 after the 9 stands for 10. */
  private static Optional<List<String>> named(int count, Predicate<List<String>> fits) {
    return STYLES.stream()
        .filter(style -> fits.test(first(count, style)))
        .findFirst()
        .map(style -> first(count, style.apply(0).equals("1") ? Labels::fromOne : style));
  }

  private static List<String> first(int count, IntFunction<String> style) {
    return IntStream.range(0, count).mapToObj(style).toList();
  }

  private static String fromOne(int index) {
    return "" + (index + 1);
  }

  private static boolean areLetters(List<String> labels) {
    return Character.isLetter(labels.getFirst().charAt(0));
  }

  private static String bare(String text) {
    return text.replaceAll("\\.0+|[^\\p{L}\\d]", "");
  }

  private static IntFunction<String> letters(String alphabet) {
    return i -> i < alphabet.length() ? alphabet.substring(i, i + 1) : Board.rowName(i);
  }
}
