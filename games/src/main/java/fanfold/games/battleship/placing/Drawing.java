package fanfold.games.battleship.placing;

import fanfold.core.BadInput;
import fanfold.games.battleship.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A board that a person drew as text.
 *
 * @param marks the mark on each cell, which is empty for water. All cells of a ship have the same
 *     mark, and several ships may share one.
 * @param water the marks that were taken for water
 * @param labels what the text calls its rows and columns
 */
public record Drawing(
    List<String> marks, List<String> water, Labels labels, List<String> passedOver) {
  private static final String USUAL_WATER = "[.~_\\u00b7\\p{Pd}0]?";
  private static final String SHIP_END = "[<>^\\u25b2-\\u25c5].?";

  /**
   * Reads a drawing of the rules' board. Water is whatever leaves exactly the fleet's cells. If
   * nothing does, it is the usual marks, or else the most frequent one.
   *
   * @throws BadInput if the text holds no grid of that size
   */
  public static Drawing parse(String text, Rules rules) {
    List<Drawing> readings = new ArrayList<>();
    for (Grid grid : Grid.allIn(text, rules.board())) {
      boolean whole = !grid.padded() && Set.copyOf(grid.marks()).size() > 1;
      for (String water : grid.padded() ? List.of("") : possibleWater(grid.marks())) {
        Drawing reading = of(grid, water, rules);
        boolean fits = reading.shipCells().length == rules.fleet().area();
        // More marks than ships suggest that a title or the labels were read as cells.
        boolean plausible = Set.copyOf(reading.marks).size() <= rules.fleet().shapes().size() + 1;
        if (fits && plausible && !rules.overlap()) {
          return reading;
        } else if (fits || (whole && !reading.water.isEmpty())) {
          readings.add(reading);
        }
      }
    }
    if (readings.isEmpty()) {
      String size = rules.board().rows() + " rows of " + rules.board().columns() + " cells";
      throw new BadInput(
          "there is no drawing of "
              + size
              + " in it, with one mark for water and others for ships; for another size, set --board");
    }
    return readings.getFirst();
  }

  /** Patterns: the usual marks together, and then each mark alone, the most frequent first. */
  private static List<String> possibleWater(List<String> marks) {
    Comparator<String> byCount =
        Comparator.comparingInt(mark -> -Collections.frequency(marks, mark));
    Comparator<String> likeliestFirst = byCount.thenComparing(mark -> !mark.matches("[OW]"));
    Stream<String> others = marks.stream().distinct().sorted(likeliestFirst).map(Pattern::quote);
    return Stream.concat(Stream.of(USUAL_WATER), others).toList();
  }

  private static Drawing of(Grid grid, String water, Rules rules) {
    List<String> marks = new ArrayList<>(grid.marks());
    List<String> asWater = marks.stream().distinct().filter(mark -> mark.matches(water)).toList();
    marks.replaceAll(mark -> asWater.contains(mark) ? "" : mark);
    // On a blocked cell, a mark that no ship uses stands for the block and not for a ship.
    List<String> ofShips = IntStream.of(rules.openCells()).mapToObj(marks::get).toList();
    for (int cell : rules.blocked()) {
      marks.set(cell, ofShips.contains(marks.get(cell)) ? marks.get(cell) : "");
    }
    // Ships that are drawn with a bow and a stern have several marks each.
    if (marks.stream().anyMatch(mark -> mark.matches(SHIP_END))) {
      marks.replaceAll(mark -> mark.isEmpty() ? "" : "X");
    }
    return new Drawing(marks, asWater, grid.labels(), grid.passedOver());
  }

  int[] shipCells() {
    return IntStream.range(0, marks.size()).filter(cell -> !marks.get(cell).isEmpty()).toArray();
  }
}
