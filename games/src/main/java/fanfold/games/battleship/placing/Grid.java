package fanfold.games.battleship.placing;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import fanfold.core.BadInput;
import fanfold.games.battleship.Board;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A block of a text that has the board's size.
 *
 * @param marks the text of each cell, along the rows
 * @param padded whether it took blank cells at the right or the bottom to fill the board
 * @param passedOver the lines with text that are not part of it
 */
record Grid(List<String> marks, boolean padded, List<String> passedOver) {
  /** A way of cutting that skips gaps cannot tell where blank cells are. */
  private static final String GAP = "\\h*+";

  /** One cell: a field, a character, a word, and a character or blank with or without a gap. */
  private static final List<Pattern> CELLS =
      Stream.of(
              " *+([^,;|\\t]*?) *(?:[,;|\\t]|$)",
              GAP + "(?![,;|])(\\X)",
              GAP + "([^\\h,;|]+)",
              "(\\X)(?: |$)",
              "(?![,;|])(\\X)")
          .map(cell -> Pattern.compile("\\G" + cell))
          .toList();

  private static final List<IntFunction<String>> LABELS =
      List.of(Board::rowName, i -> "" + (i + 1), i -> "" + i, i -> "" + (i + 1) % 10);

  // A row of open water can be all dashes too, so a frame needs a corner or a table's rule.
  private static final Pattern NO_ROW =
      Pattern.compile(
          "(?=.*(?:\\+-|==|---[:\\h]*+\\|[:\\h]*+---))[-+=|:\\h]*+|\\h*+(?:```.*|SEP=.|[\\u2500-\\u257F]+|(?:#|//) ?\\p{L}{2}.*\\h\\p{L}.*)");
  private static final Pattern WORD = Pattern.compile("(\\p{L})(?!\\1)\\p{L}");
  private static final Pattern NOTE = Pattern.compile("[\\h,;|]*+[^,;|\\t]*?" + WORD);
  private static final int MOST_LINES = 100;

  private record Line(int number, String text) {
    boolean isBlank() {
      return text.matches("[\\h,;|]*+");
    }
  }

  /** Every such block with only titles, labels and blank lines around it, the plainest first. */
  static List<Grid> allIn(String text, Board board) {
    // Normalizing splits the ellipsis that a word processor makes of three dots.
    List<String> saved =
        Normalizer.normalize(text, Normalizer.Form.NFKC)
            .toUpperCase(Locale.ROOT)
            .replaceAll("]\\h*,\\h*\\[", "]\n[")
            .lines()
            .toList();
    List<Line> all =
        IntStream.range(0, saved.size())
            .filter(i -> !NO_ROW.matcher(saved.get(i)).matches())
            .mapToObj(
                i ->
                    new Line(
                        i + 1,
                        saved
                            .get(i)
                            .replaceAll("] ?\\[|[\\u2502\\u2551]", "|")
                            .replaceAll("^ *\\||[\\[{}\"']|],?", "")))
            .toList();
    if (saved.stream().filter(line -> !new Line(0, line).isBlank()).count() > MOST_LINES) {
      throw new BadInput("a drawing has at most " + MOST_LINES + " lines with text");
    }
    List<Grid> grids = new ArrayList<>();
    for (Predicate<Line> kept :
        List.<Predicate<Line>>of(
            line -> !line.text.isEmpty(), line -> !line.isBlank(), _ -> true)) {
      List<Line> lines = all.stream().filter(kept).toList();
      int end = lines.size();
      while (end > 0 && isAround(lines.get(end - 1), board)) {
        end--;
      }
      for (int top = 0;
          top < Math.min(lines.size(), MOST_LINES)
              && (top == 0 || isAround(lines.get(top - 1), board));
          top++) {
        if (top + board.rows() >= end) {
          List<Line> rows = lines.subList(top, Math.min(lines.size(), top + board.rows()));
          Set<Integer> read = rows.stream().map(Line::number).collect(toSet());
          List<String> rest =
              IntStream.range(0, saved.size())
                  .filter(
                      i ->
                          !read.contains(i + 1)
                              && saved.get(i).chars().anyMatch(Character::isLetterOrDigit))
                  .mapToObj(i -> "line " + (i + 1) + ": " + BadInput.quote(saved.get(i).strip()))
                  .toList();
          labelStyles()
              .forEach(
                  label ->
                      CELLS.forEach(
                          cell ->
                              cut(rows, label, cell, rest, board)
                                  .filter(
                                      grid ->
                                          !grid.padded
                                              || (lines.equals(all)
                                                  && !cell.pattern().startsWith("\\G" + GAP)))
                                  .ifPresent(grids::add)));
        }
      }
    }
    return grids.stream().sorted(Comparator.comparing(Grid::padded)).toList();
  }

  private static boolean isAround(Line line, Board board) {
    String labels = line.text.replaceAll("\\.0+|[^\\p{L}\\d]", "");
    return line.isBlank()
        || WORD.matcher(line.text).find()
        || LABELS.stream()
            .anyMatch(
                style ->
                    labels.endsWith(
                        IntStream.range(0, board.columns()).mapToObj(style).collect(joining())));
  }

  /** What may stand before each row: nothing, its label, a bullet or an empty column. */
  private static Stream<IntFunction<String>> labelStyles() {
    return Stream.concat(
        Stream.<IntFunction<String>>of(_ -> ""),
        Stream.concat(
                LABELS.stream(),
                Stream.<IntFunction<String>>of(_ -> "[-*\\u2022\\uFFFD](?= )", _ -> "(?=[,;\\t])"))
            .map(
                label ->
                    row ->
                        "(?:[\\h,;]*(?=\\w)| *)"
                            + label.apply(row)
                            + "(?:\\.0+|[.:)](?= ))?(?: *[,;|\\t]| )?"));
  }

  private static Optional<Grid> cut(
      List<Line> rows, IntFunction<String> label, Pattern cell, List<String> around, Board board) {
    List<String> marks = new ArrayList<>();
    List<String> passedOver = new ArrayList<>(around);
    int found = 0;
    for (int row = 0; row < board.rows(); row++) {
      String line = row < rows.size() ? rows.get(row).text : "";
      Matcher start = Pattern.compile(label.apply(row)).matcher(line);
      if (!start.lookingAt()) {
        return Optional.empty();
      }
      Matcher next = cell.matcher(line).region(start.end(), line.length());
      int end = start.end();
      for (int column = 0; column < board.columns(); column++) {
        boolean more =
            (column == 0 || end < line.length() || line.matches(".*[,;\\t]")) && next.find();
        marks.add(more ? next.group(1).strip().replaceFirst("(?<=\\d)\\.0*$", "") : "");
        end = more ? next.end() : end;
        found += more && !line.isEmpty() ? 1 : 0;
      }
      String rest = line.substring(end);
      if (NOTE.matcher(rest).lookingAt()
          && line.substring(Math.max(0, end - 1)).matches(".?[\\h,;|].*")) {
        passedOver.add("line " + rows.get(row).number + ": " + BadInput.quote(rest.strip()));
      } else if (!rest.matches("[\\h,;|]*+")) {
        return Optional.empty();
      }
    }
    return Optional.of(new Grid(marks, found < marks.size(), passedOver));
  }
}
