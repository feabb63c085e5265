package fanfold.games.battleship;

import fanfold.core.Parameter;
import fanfold.core.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Everything that both players know before the first shot.
 *
 * @param blocked the cells that no ship may cover
 * @param silentSinkings whether the shot that sinks a ship is answered like any other hit
 */
public record Rules(
    Board board,
    Fleet fleet,
    Placement placement,
    Spacing spacing,
    List<Integer> blocked,
    boolean silentSinkings) {
  public static final Parameter<Board> BOARD =
      new Parameter<>("board", "rows x columns, up to 26x26", "10x10", Board::parse);
  public static final Parameter<Fleet> SHIPS =
      new Parameter<>("ships", "lengths, or shapes like x./x./xx", "5,4,3,3,2", Fleet::parse);
  public static final Parameter<Placement> PLACEMENT =
      Parameter.choice("placement", "sequential or uniform", Placement.SEQUENTIAL);
  public static final Parameter<Spacing> SPACING =
      Parameter.choice("spacing", "touch, corners, apart or overlap", Spacing.TOUCH);
  public static final Parameter<Boolean> WRAP =
      Parameter.flag("wrap", "whether each edge joins the opposite one");
  public static final Parameter<String> BLOCKED =
      Parameter.text("blocked", "cells that no ship may cover, like E5,E6", "");

  public static final Parameter<Boolean> SILENT_SINKINGS =
      Parameter.flag("silent-sinkings", "whether sinkings go unannounced");

  public Rules {
    blocked = blocked.stream().distinct().sorted().toList();
  }

  /** The parameters that set the rules, followed by a simulation's own. */
  public static List<Parameter<?>> parametersAnd(Parameter<?>... own) {
    Stream<Parameter<?>> shared =
        Stream.of(BOARD, SHIPS, PLACEMENT, SPACING, WRAP, BLOCKED, SILENT_SINKINGS);
    return Stream.concat(shared, Stream.of(own)).toList();
  }

  public static Rules of(Settings settings) {
    Board flat = settings.get(BOARD);
    Board board = new Board(flat.rows(), flat.columns(), settings.get(WRAP));
    return new Rules(
        board,
        settings.get(SHIPS),
        settings.get(PLACEMENT),
        settings.get(SPACING),
        board.cellsIn(settings.get(BLOCKED)),
        settings.get(SILENT_SINKINGS));
  }

  /** The reverse of {@link #of}. */
  public Map<String, String> parameters() {
    Map<String, String> all =
        new TreeMap<>(
            Map.of(
                BOARD.name(),
                board.size(),
                SHIPS.name(),
                fleet.toString(),
                PLACEMENT.name(),
                Parameter.wordFor(placement),
                SPACING.name(),
                Parameter.wordFor(spacing),
                WRAP.name(),
                Boolean.toString(board.wrap()),
                BLOCKED.name(),
                board.names(blocked)));
    // A run's fingerprint covers its parameters, so this one is left out at its default.
    if (silentSinkings) {
      all.put(SILENT_SINKINGS.name(), "true");
    }
    return all;
  }

  /** The {@link #parameters}, plus a value for one parameter that is not a rule. */
  public Map<String, String> parametersWith(Parameter<?> own, String value) {
    Map<String, String> all = new HashMap<>(parameters());
    all.put(own.name(), value);
    return all;
  }

  public Rules withSpacing(Spacing other) {
    return new Rules(board, fleet, placement, other, blocked, silentSinkings);
  }

  public boolean overlap() {
    return spacing == Spacing.OVERLAP;
  }

  /** The cells that are not blocked. */
  public int[] openCells() {
    return IntStream.range(0, board.cells()).filter(cell -> !blocked.contains(cell)).toArray();
  }

  /** Each rule in a few words. */
  public List<String> phrases() {
    return Stream.of(
            board.size() + " board",
            board.wrap() ? "edges wrap around" : "",
            "ships " + fleet,
            Parameter.wordFor(placement) + " placement",
            "spacing " + Parameter.wordFor(spacing),
            blocked.isEmpty() ? "" : "blocked " + board.names(blocked),
            silentSinkings ? "silent sinkings" : "")
        .filter(phrase -> !phrase.isEmpty())
        .toList();
  }

  @Override
  public String toString() {
    return String.join(", ", phrases());
  }
}
