package fanfold.games.battleship.shooters;

import static java.util.stream.Collectors.joining;

import fanfold.core.BadInput;
import fanfold.core.Counts;
import fanfold.core.Parameter;
import fanfold.core.text.SavedText;
import fanfold.games.battleship.NamedRules;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * {@link Weights} as the rows of a CSV file. Each row starts with its name: {@code board}, {@code
 * patience} in hundredths, and one such as {@code ship 4} for each shape. That holds the weight of
 * a contact, and then the weights of the shape's positions in their order.
 */
public final class WeightsText {
  private static final String BOARD = "board";
  private static final String PATIENCE = "patience";

  private WeightsText() {}

  public static String of(Weights weights, Positions positions) {
    Stream<String> ships =
        IntStream.of(positions.shapes())
            .mapToObj(
                ship -> {
                  int first = positions.first(ship);
                  return IntStream.concat(
                          IntStream.of(weights.ofContact()[ship]),
                          Arrays.stream(weights.ofPosition(), first, first + positions.count(ship)))
                      .mapToObj(Integer::toString)
                      .collect(joining(",", rowOf(ship, positions) + ",", ""));
                });
    return Stream.concat(
            Stream.of(
                BOARD + "," + boardOf(positions.rules()),
                PATIENCE + "," + Math.round(100 * weights.patience())),
            ships)
        .collect(joining("\n", "", "\n"));
  }

  /**
   * The weights of a simulation's parameter. An empty one stands for those that ship for a {@link
   * NamedRules} set, and for even ones under any other rules.
   */
  public static Weights parseOrUsual(String text, Positions positions) {
    if (!text.isEmpty()) {
      return parse(text, positions);
    }
    return NamedRules.of(positions.rules())
        .map(named -> SavedText.ofResource(Weights.class, Parameter.wordFor(named) + ".csv"))
        .map(shipped -> parse(shipped, positions))
        .orElseGet(() -> Weights.even(positions));
  }

  /**
   * Reads weights for these rules.
   *
   * @throws BadInput if they are for another board or lack a ship
   */
  public static Weights parse(String text, Positions positions) {
    Map<String, List<String>> rows = rowsIn(text);
    String board = cellsOf(BOARD, 1, rows).getFirst();
    if (!board.equalsIgnoreCase(boardOf(positions.rules()))) {
      throw new BadInput(
          "these weights were trained for %s, not for '%s'"
              .formatted(BadInput.quote(board), boardOf(positions.rules())));
    }
    Weights even = Weights.even(positions);
    for (int ship = 0; ship < positions.ships(); ship++) {
      int[] row =
          cellsOf(rowOf(ship, positions), 1 + positions.count(ship), rows).stream()
              .mapToInt(cell -> (int) Counts.parse("a weight", cell, 1, Weights.LARGEST))
              .toArray();
      even.ofContact()[ship] = row[0];
      System.arraycopy(row, 1, even.ofPosition(), positions.first(ship), positions.count(ship));
    }
    long patience = Counts.parse(PATIENCE, cellsOf(PATIENCE, 1, rows).getFirst(), 0, 1_000_000);
    return new Weights(even.ofPosition(), even.ofContact(), patience / 100.0);
  }

  private static Map<String, List<String>> rowsIn(String text) {
    Map<String, List<String>> rows = new HashMap<>();
    for (String line : SavedText.lines(text.toLowerCase(Locale.ROOT).replace("\"", ""))) {
      List<String> cells =
          Stream.of(line.split("[,;|\\t]"))
              .map(String::strip)
              .filter(cell -> !cell.isEmpty())
              .toList();
      if (cells.size() > 1) {
        rows.put(cells.getFirst(), cells.subList(1, cells.size()));
      }
    }
    return rows;
  }

  private static List<String> cellsOf(String name, int count, Map<String, List<String>> rows) {
    List<String> cells = rows.getOrDefault(name, List.of());
    if (cells.size() != count) {
      throw new BadInput(
          "these are not weights from `battleship train` for these rules: the row '%s' needs %d values, and has %d"
              .formatted(name, count, cells.size()));
    }
    return cells;
  }

  private static String rowOf(int ship, Positions positions) {
    return "ship " + positions.rules().fleet().shapes().get(ship);
  }

  /**
   * The rules that weights depend on: the board's size and wrapping, the spacing and the blocked
   * cells.
   */
  private static String boardOf(Rules rules) {
    return Stream.concat(
            Stream.of(
                rules.board().size() + (rules.board().wrap() ? " wrap" : ""),
                Parameter.wordFor(rules.spacing())),
            rules.blocked().stream().map(rules.board()::name))
        .collect(joining(" "));
  }
}
