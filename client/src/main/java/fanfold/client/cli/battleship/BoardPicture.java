package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.PlayerBoard;
import fanfold.client.report.TextGrid;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.placing.Labels;
import java.util.Arrays;
import java.util.List;

/** Draws a board with its ships and shots, one character per cell. */
final class BoardPicture {
  static final String KEY =
      "On the boards, o is a miss, X a hit, * a shot that sank a ship and # a blocked cell.";

  /** The letters o and x are left out, because they mark a miss and a hit. */
  private static final String SHIP_LETTERS = "abcdefghijklmnpqrstu";

  private final Labels labels;
  private final char[] marks;

  BoardPicture(Rules rules) {
    this(rules, Labels.of(rules.board()));
  }

  BoardPicture(Rules rules, Labels labels) {
    this.labels = labels;
    marks = new char[rules.board().cells()];
    Arrays.fill(marks, '.');
    rules.blocked().forEach(cell -> marks[cell] = '#');
  }

  static BoardPicture of(PlayerBoard board, boolean showShips) {
    int[] shown = showShips ? board.layout() : new int[0];
    return new BoardPicture(board.positions().rules())
        .withShips(shown, board.positions())
        .withShots(board.shots());
  }

  BoardPicture withShips(int[] layout, Positions positions) {
    for (int ship = 0; ship < layout.length; ship++) {
      for (int cell : positions.cells(layout[ship])) {
        marks[cell] = SHIP_LETTERS.charAt(ship);
      }
    }
    return this;
  }

  private BoardPicture withShots(List<Shot> shots) {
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
    return new TextGrid(title, labels.rows(), labels.columns(), cells);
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
