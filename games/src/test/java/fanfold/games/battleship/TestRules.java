package fanfold.games.battleship;

import fanfold.core.Settings;
import fanfold.games.battleship.sampling.HeatmapSimulation;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rules for tests, written like {@code "board=4x4 ships=3,2"}. */
public final class TestRules {
  private static final List<String> SHIPS =
      List.of("1", "2", "2", "2", "3", "3", "4", "xx/x.", "xx/xx", "x./x./xx", "x.x");

  private TestRules() {}

  public static Map<String, String> parameters(String text) {
    return Arrays.stream(text.split(" "))
        .filter(pair -> !pair.isEmpty())
        .map(pair -> pair.split("=", 2))
        .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
  }

  public static Rules of(String text) {
    return Rules.of(Settings.of(new HeatmapSimulation(), parameters(text)));
  }

  /** A small board under any mix of rules. Its fleet need not fit. */
  public static String random(RandomGenerator random) {
    int rows = random.nextInt(1, 5);
    int columns = random.nextInt(2, rows < 3 ? 9 : 5);
    String ships =
        Stream.generate(() -> SHIPS.get(random.nextInt(SHIPS.size())))
            .limit(random.nextInt(1, 6))
            .collect(Collectors.joining(","));
    Board board = new Board(rows, columns, false);
    List<Integer> blocked = random.ints(random.nextInt(3), 0, board.cells()).boxed().toList();
    return "board=%s ships=%s placement=%s spacing=%s wrap=%s blocked=%s"
        .formatted(
            board.size(),
            ships,
            random.nextBoolean() ? Placement.UNIFORM : Placement.SEQUENTIAL,
            List.of(Spacing.values()).get(Math.max(0, random.nextInt(-2, 4))),
            random.nextInt(4) == 0,
            board.names(blocked).replace(" ", ""));
  }
}
