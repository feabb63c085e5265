package fanfold.games.battleship.shooters;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.SpacingViolation;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Layouts as the value of a parameter: each ship's cells with / between ships, and | between
 * layouts.
 */
public final class LayoutText {
  private LayoutText() {}

  public static String of(List<int[]> layouts, Positions positions) {
    Board board = positions.rules().board();
    return layouts.stream()
        .map(
            layout ->
                Arrays.stream(layout)
                    .mapToObj(
                        position ->
                            Arrays.stream(positions.cells(position))
                                .mapToObj(board::name)
                                .collect(joining(" ")))
                    .collect(joining("/")))
        .collect(joining("|"));
  }

  static List<int[]> parse(String text, Positions positions) {
    return text.isEmpty()
        ? List.of()
        : Arrays.stream(text.split("\\|", -1)).map(each -> layoutOf(each, positions)).toList();
  }

  private static int[] layoutOf(String text, Positions positions) {
    String[] ships = text.split("/", -1);
    int[] layout =
        IntStream.range(0, Math.min(ships.length, positions.ships()))
            .flatMap(
                ship ->
                    positions
                        .on(
                            positions.rules().board().cellsIn(ships[ship]).stream()
                                .mapToInt(cell -> cell)
                                .toArray(),
                            ship)
                        .stream())
            .toArray();
    if (ships.length != positions.ships()
        || layout.length != ships.length
        || SpacingViolation.in(layout, positions).isPresent()) {
      throw new BadInput(BadInput.quote(text) + " is not a legal fleet");
    }
    return layout;
  }
}
