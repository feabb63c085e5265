package fanfold.client.cli.battleship;

import static java.util.Objects.requireNonNullElse;

import fanfold.core.Settings;
import fanfold.games.battleship.Board;
import fanfold.games.battleship.NamedRules;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.sampling.HeatmapSimulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that set the rules. */
final class BoardOptions {
  /** The key of the rule set's name among the {@link #parameters}. */
  private static final String RULE_SET = "rules";

  /** The value of a rule that was not given, and so is the rule set's. */
  private static final String AS_NAMED = "(the rule set's)";

  @Option(
      names = "--rules",
      paramLabel = "NAME",
      defaultValue = "standard",
      description =
          "A common rule set: standard (the default), russian, sea-battle, sea-battle-9x9 or"
              + " sea-battle-8x8. The next options change it.")
  String ruleSet = "";

  @Option(
      names = "--board",
      paramLabel = "ROWSxCOLUMNS",
      description = "The size of the board, up to 26x26 (default: 10x10).")
  @Nullable String board;

  @Option(
      names = "--ships",
      paramLabel = "SHIPS",
      description =
          "Up to 20 ships, each a length or a shape drawn row by row, like x./x./xx"
              + " (default: 5,4,3,3,2).")
  @Nullable String ships;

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
      description =
          "How close ships may lie: touch (the default), corners (only corners may meet), apart"
              + " or overlap.")
  @Nullable String spacing;

  @Option(names = "--wrap", description = "Join each edge of the board to the opposite one.")
  boolean wrap;

  @Option(
      names = "--blocked",
      paramLabel = "CELLS",
      description = "Cells that no ship may cover, like E5,E6.")
  List<String> blocked = new ArrayList<>();

  @Option(names = "--silent-sinkings", description = "Nobody says when a ship has sunk.")
  boolean silentSinkings;

  /** The options by name, with the values as typed. */
  Map<String, String> parameters() {
    return Map.of(
        RULE_SET,
        ruleSet,
        Rules.BOARD.name(),
        requireNonNullElse(board, AS_NAMED),
        Rules.SHIPS.name(),
        requireNonNullElse(ships, AS_NAMED),
        Rules.PLACEMENT.name(),
        placement,
        Rules.SPACING.name(),
        requireNonNullElse(spacing, AS_NAMED),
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

  static Rules rulesOf(Map<String, String> options) {
    Map<String, String> given = new HashMap<>(options);
    given.values().removeIf(AS_NAMED::equals);
    NamedRules named = NamedRules.parse(requireNonNullElse(given.remove(RULE_SET), "standard"));
    String size = given.get(Rules.BOARD.name());
    Map<String, String> all =
        new HashMap<>((size == null ? named : named.on(Board.parse(size))).parameters());
    all.putAll(given);
    return Rules.of(Settings.of(new HeatmapSimulation(), all));
  }
}
