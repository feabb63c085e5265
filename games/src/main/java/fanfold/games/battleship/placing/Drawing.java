package fanfold.games.battleship.placing;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import fanfold.core.BadInput;
import fanfold.games.battleship.Rules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A board that a person drew as text.
 *
 * @param marks the mark on each cell, which is empty for water. All cells of a ship have the same
 *     mark, and several ships may share one.
 * @param water the marks that were taken for water
 */
public record Drawing(List<String> marks, List<String> water, List<String> passedOver) {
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
      Map<String, Long> counts =
          grid.marks().stream().collect(groupingBy(mark -> mark, TreeMap::new, counting()));
      Stream<String> others =
          counts.keySet().stream()
              .sorted(
                  Comparator.<String, Long>comparing(counts::get)
                      .thenComparing(mark -> mark.matches("[OW]"))
                      .reversed())
              .map(Pattern::quote);
      (grid.padded() ? Stream.of("") : Stream.concat(Stream.of(USUAL_WATER), others))
          .map(water -> of(grid, water, rules))
          .filter(
              each ->
                  each.shipCells().length == rules.fleet().area()
                      || (!grid.padded() && !each.water.isEmpty() && counts.size() > 1))
          .forEach(readings::add);
    }
    return readings.stream()
        .filter(each -> each.shipCells().length == rules.fleet().area() && !rules.overlap())
        .findFirst()
        .or(() -> readings.stream().findFirst())
        .orElseThrow(
            () ->
                new BadInput(
                    "there is no drawing of %s rows of %s cells in it, with one mark for water and others for ships; for another size, set --board"
                        .formatted(rules.board().rows(), rules.board().columns())));
  }

  private static Drawing of(Grid grid, String water, Rules rules) {
    // Ships that are drawn with a bow and a stern have several marks each.
    boolean hasEnds =
        grid.marks().stream().anyMatch(mark -> mark.matches(SHIP_END) && !mark.matches(water));
    List<String> marks = new ArrayList<>(grid.marks());
    marks.replaceAll(mark -> mark.matches(water) ? "" : hasEnds ? "X" : mark);
    // On a blocked cell, a mark that no ship uses stands for the block and not for a ship.
    List<String> ofShips = IntStream.of(rules.openCells()).mapToObj(grid.marks()::get).toList();
    for (int cell : rules.blocked()) {
      marks.set(cell, ofShips.contains(grid.marks().get(cell)) ? marks.get(cell) : "");
    }
    return new Drawing(
        marks,
        grid.marks().stream().distinct().filter(mark -> mark.matches(water)).toList(),
        grid.passedOver());
  }

  int[] shipCells() {
    return IntStream.range(0, marks.size()).filter(cell -> !marks.get(cell).isEmpty()).toArray();
  }
}
