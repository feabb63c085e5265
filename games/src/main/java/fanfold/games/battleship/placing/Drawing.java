package fanfold.games.battleship.placing;

import fanfold.core.BadInput;
import fanfold.games.battleship.Rules;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * A board that a person drew as text.
 *
 * @param marks the mark on each cell, which is empty for water. All cells of a ship have the same
 *     mark, and several ships may share one.
 */
public record Drawing(List<String> marks) {
  private static final String WATER = "[.~_\\u00b7\\u2013-]?|0";

  /**
   * Reads a drawing of the rules' board.
   *
   * @throws BadInput if it is not a grid of that size
   */
  public static Drawing parse(String text, Rules rules) {
    // Normalizing splits the ellipsis that a word processor makes of three dots.
    String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);

    List<String> marks = new ArrayList<>(DrawingParser.cellsIn(plain, rules.board()));
    // The letter O is water only if nothing else is.
    String water = marks.stream().anyMatch(mark -> mark.matches(WATER)) ? WATER : "O";
    marks.replaceAll(mark -> mark.matches(water) ? "" : mark);
    // On a blocked cell, a mark that no ship uses stands for the block and not for a ship.
    List<String> ofShips = IntStream.of(rules.openCells()).mapToObj(marks::get).toList();
    for (int cell : rules.blocked()) {
      marks.set(cell, ofShips.contains(marks.get(cell)) ? marks.get(cell) : "");
    }
    return new Drawing(List.copyOf(marks));
  }

  int[] shipCells() {
    return IntStream.range(0, marks.size()).filter(cell -> !marks.get(cell).isEmpty()).toArray();
  }
}
