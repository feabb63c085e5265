package fanfold.client.cli.battleship;

import fanfold.client.report.TextGrid;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import java.util.Arrays;
import java.util.List;

/** A board with its ships and shots, a character to a cell. */
public final class BoardPicture {
  static final String KEY = "o miss, X hit, * the shot that sank a ship, # blocked";

  /** No ship is called o or x. */
  private static final String SHIP_LETTERS = "abcdefghijklmnpqrstu";

  private final Board board;
  private final char[] marks;

  public BoardPicture(Rules rules) {
    board = rules.board();
    marks = new char[board.cells()];
    Arrays.fill(marks, '.');
    rules.blocked().forEach(cell -> marks[cell] = '#');
  }

  public BoardPicture withShips(int[] layout, Positions positions) {
    for (int ship = 0; ship < layout.length; ship++) {
      for (int cell : positions.cells(layout[ship])) {
        marks[cell] = SHIP_LETTERS.charAt(ship);
      }
    }
    return this;
  }

  public BoardPicture withShots(List<Shot> shots) {
    for (Shot shot : shots) {
      char ifHit = shot.answer().sunk().isEmpty() ? 'X' : '*';
      marks[shot.cell()] = shot.answer().hit() ? ifHit : 'o';
    }
    return this;
  }

  String text(boolean colour) {
    return TextGrid.layOut(List.of(titled("")), colour);
  }

  TextGrid titled(String title) {
    List<TextGrid.Cell> cells =
        new String(marks)
            .chars()
            .mapToObj(mark -> new TextGrid.Cell(Character.toString(mark), styleOf(mark)))
            .toList();
    return new TextGrid(title, board.rowNames(), board.columnNames(), cells);
  }

  private static String styleOf(int mark) {
    return switch (mark) {
      case '.', '#' -> "2";
      case 'o' -> "36";
      case 'X', '*' -> "1;31";
      default -> "1;32";
    };
  }
}
