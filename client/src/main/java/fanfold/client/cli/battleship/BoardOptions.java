package fanfold.client.cli.battleship;

import fanfold.core.Settings;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.sampling.HeatmapSimulation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import picocli.CommandLine.Option;

/** The options that set the rules. */
final class BoardOptions {
  @Option(
      names = "--board",
      paramLabel = "ROWSxCOLUMNS",
      defaultValue = "10x10",
      description = "The size of the board, up to 26x26 (default: ${DEFAULT-VALUE}).")
  String board = "";

  @Option(
      names = "--ships",
      paramLabel = "SHIPS",
      defaultValue = "5,4,3,3,2",
      description =
          "Up to 20 ships, each a length or a shape drawn row by row, like x./x./xx"
              + " (default: ${DEFAULT-VALUE}).")
  String ships = "";

  @Option(
      names = "--placement",
      paramLabel = "MODEL",
      defaultValue = "sequential",
      description =
          "How the fleet is placed at random. With sequential (the default), each ship in turn goes"
              + " anywhere it fits. With uniform, every layout is equally likely.")
  String placement = "";

  @Option(
      names = "--spacing",
      paramLabel = "RULE",
      defaultValue = "touch",
      description =
          "How close ships may lie: touch (the default), corners (only corners may meet), apart"
              + " or overlap.")
  String spacing = "";

  @Option(names = "--wrap", description = "Join each edge of the board to the opposite one.")
  boolean wrap;

  @Option(
      names = "--blocked",
      paramLabel = "CELLS",
      description = "Cells that no ship may cover, like E5,E6.")
  List<String> blocked = new ArrayList<>();

  @Option(names = "--silent-sinkings", description = "Nobody says when a ship has sunk.")
  boolean silentSinkings;

  /** The rules as simulation parameters, with the values as typed. */
  Map<String, String> parameters() {
    return Map.of(
        Rules.BOARD.name(),
        board,
        Rules.SHIPS.name(),
        ships,
        Rules.PLACEMENT.name(),
        placement,
        Rules.SPACING.name(),
        spacing,
        Rules.WRAP.name(),
        Boolean.toString(wrap),
        Rules.BLOCKED.name(),
        String.join(",", blocked),
        Rules.SILENT_SINKINGS.name(),
        Boolean.toString(silentSinkings));
  }

  Rules rules() {
    return rulesOf(parameters());
  }

  static Rules rulesOf(Map<String, String> parameters) {
    return Rules.of(Settings.of(new HeatmapSimulation(), parameters));
  }
}
