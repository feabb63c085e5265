package fanfold.games.duel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Nine bubbles arranged so that the winning sets are exactly the lines of tic-tac-toe. */
public record MagicSquare(List<List<String>> rows) {
  private static final int[][] LINES = {
    {0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}
  };

  public static Optional<MagicSquare> of(Rules rules) {
    List<Integer> cells = new ArrayList<>();
    if (rules.bubbles() != 9 || rules.winningSets().size() != LINES.length || !fill(cells, rules)) {
      return Optional.empty();
    }
    List<String> numbers = cells.stream().map(rules::numberOn).toList();
    return Optional.of(
        new MagicSquare(
            List.of(numbers.subList(0, 3), numbers.subList(3, 6), numbers.subList(6, 9))));
  }

  private static boolean fill(List<Integer> cells, Rules rules) {
    for (int bubble = 0; bubble < rules.bubbles(); bubble++) {
      if (!cells.contains(bubble)) {
        cells.add(bubble);
        if (fullLinesWin(cells, rules) && fill(cells, rules)) {
          return true;
        }
        cells.removeLast();
      }
    }
    return cells.size() == rules.bubbles();
  }

  private static boolean fullLinesWin(List<Integer> cells, Rules rules) {
    for (int[] line : LINES) {
      if (line[2] < cells.size()) {
        int set = 1 << cells.get(line[0]) | 1 << cells.get(line[1]) | 1 << cells.get(line[2]);
        if (!rules.winningSets().contains(set)) {
          return false;
        }
      }
    }
    return true;
  }
}
