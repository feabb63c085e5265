package fanfold.client.cli.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.client.cli.options.TextOrFile;
import fanfold.core.BadInput;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.placing.Drawing;
import fanfold.games.battleship.placing.FleetChecker;
import fanfold.games.battleship.placing.FleetVerdict;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** A file with a person's fleet, and the verdict on it. */
record DrawnFleet(String file, Board board, Drawing drawing, FleetVerdict verdict) {
  static DrawnFleet read(TextOrFile file, Positions positions) {
    Drawing drawing = file.readFile(text -> Drawing.parse(text, positions.rules()));
    return new DrawnFleet(
        file.value(), positions.rules().board(), drawing, FleetChecker.of(drawing, positions));
  }

  static Map<String, List<String>> cellsByShip(
      int[] layout, Positions positions, IntFunction<String> names) {
    Rules rules = positions.rules();
    Map<String, List<String>> ships = new LinkedHashMap<>();
    for (int ship = 0; ship < layout.length; ship++) {
      ships.put(
          rules.fleet().names().get(ship),
          Arrays.stream(positions.cells(layout[ship])).mapToObj(names).toList());
    }
    return ships;
  }

  /** Refuses an illegal fleet. */
  int[] layout() {
    return switch (verdict) {
      case FleetVerdict.Legal legal ->
          legal.layout().stream().mapToInt(position -> position).toArray();
      case FleetVerdict.Illegal(String reason) ->
          throw new BadInput(file + " is not a legal fleet: " + reason);
    };
  }

  /** Says how the file was read. */
  String reading() {
    String water =
        drawing.water().stream()
            .map(mark -> mark.isEmpty() ? "blank" : BadInput.quote(mark))
            .collect(joining(" and ", "Water was taken to be ", "."));
    int corner = board.columns() - 1;
    String labels =
        "The file's labels call its top right cell %s. In options and shots, that cell is %s."
            .formatted(drawing.labels().name(corner), board.name(corner));
    return Stream.of(
            Stream.of(water).filter(_ -> !drawing.water().isEmpty()),
            Stream.of(labels)
                .filter(_ -> !drawing.labels().name(corner).equals(board.name(corner))),
            TextOrFile.passedOver(file, drawing.passedOver()).stream())
        .flatMap(lines -> lines)
        .collect(joining("\n"));
  }
}
