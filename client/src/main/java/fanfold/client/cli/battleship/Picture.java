package fanfold.client.cli.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** A board with its ships and shots, a character to a cell. */
final class Picture {
  static final String KEY = "o miss, X hit, * the shot that sank a ship, # blocked";

  /** No ship is called o or x. */
  private static final String SHIP_LETTERS = "abcdefghijklmnpqrstu";

  private static final int LINE_WIDTH = 80;
  private static final int CELL_WIDTH = 3;
  private static final String GAP = "    ";

  private final Board board;
  private final char[] marks;

  Picture(Rules rules) {
    board = rules.board();
    marks = new char[board.cells()];
    Arrays.fill(marks, '.');
    rules.blocked().forEach(cell -> marks[cell] = '#');
  }

  Picture withShips(int[] layout, Positions positions) {
    for (int ship = 0; ship < layout.length; ship++) {
      for (int cell : positions.cells(layout[ship])) {
        marks[cell] = SHIP_LETTERS.charAt(ship);
      }
    }
    return this;
  }

  Picture withShots(List<Shot> shots) {
    for (Shot shot : shots) {
      char ifHit = shot.answer().sunk().isEmpty() ? 'X' : '*';
      marks[shot.cell()] = shot.answer().hit() ? ifHit : 'o';
    }
    return this;
  }

  String text(boolean colour) {
    return String.join("\n", lines(colour));
  }

  /** This picture and another of its size, each under a title: side by side if they fit. */
  String beside(String title, Picture other, String otherTitle, boolean colour) {
    int width = 1 + CELL_WIDTH * board.columns();
    if (2 * width + GAP.length() > LINE_WIDTH || width < title.length()) {
      return String.join("\n", title, text(colour), "", otherTitle, other.text(colour));
    }
    List<String> left = lines(colour);
    List<String> right = other.lines(colour);
    return IntStream.range(0, left.size())
        .mapToObj(line -> left.get(line) + GAP + right.get(line))
        .collect(
            joining("\n", ("%-" + width + "s").formatted(title) + GAP + otherTitle + "\n", ""));
  }

  private List<String> lines(boolean colour) {
    List<String> lines = new ArrayList<>();
    lines.add(
        IntStream.rangeClosed(1, board.columns())
            .mapToObj(column -> "%3s".formatted(column))
            .collect(joining("", " ", "")));
    for (int row = 0; row < board.rows(); row++) {
      lines.add(
          IntStream.range(row * board.columns(), (row + 1) * board.columns())
              .mapToObj(cell -> "  " + (colour ? painted(marks[cell]) : marks[cell]))
              .collect(joining("", Board.rowName(row), "")));
    }
    return lines;
  }

  private static String painted(char mark) {
    String style =
        switch (mark) {
          case '.', '#' -> "2";
          case 'o' -> "36";
          case 'X', '*' -> "1;31";
          default -> "1;32";
        };
    return "\033[" + style + "m" + mark + "\033[0m";
  }
}
