package fanfold.games.battleship;

import fanfold.core.Parameter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The rule sets that people commonly play. */
public enum NamedRules {
  STANDARD("10x10", "5,4,3,3,2", Spacing.TOUCH),
  RUSSIAN("10x10", "4,3,3,2,2,2,1,1,1,1", Spacing.APART),
  /** The phone game, whose largest board has the Russian rules. */
  SEA_BATTLE(RUSSIAN.board, RUSSIAN.ships, Spacing.APART),
  SEA_BATTLE_9X9("9x9", "4,4,4,3,3,3,3,3", Spacing.APART),
  SEA_BATTLE_8X8("8x8", "4,3,3,3,2,2,2", Spacing.APART);

  private static final Parameter<NamedRules> NAME = Parameter.choice("rule set", "", STANDARD);

  private final String board;
  private final String ships;
  private final Spacing spacing;

  NamedRules(String board, String ships, Spacing spacing) {
    this.board = board;
    this.ships = ships;
    this.spacing = spacing;
  }

  /** Reads a name such as {@code russian}, {@code sea-battle-9x9} or {@code Sea Battle 9}. */
  public static NamedRules parse(String text) {
    return NAME.reader()
        .apply(
            text.strip()
                .replaceFirst("(?i)^sea[-_ ]?battle[-_: ]*10(x10)?$", "sea-battle")
                .replaceFirst("(?i)^sea[-_ ]?battle[-_: ]*(\\d)(x\\1)?$", "sea-battle-$1x$1")
                .replaceFirst("(?i)^seabattle$", "sea-battle"));
  }

  /** The first rule set that has these rules, whatever the order of the ships and the placement. */
  public static Optional<NamedRules> of(Rules rules) {
    return Stream.of(values())
        .filter(_ -> rules.blocked().isEmpty() && !rules.silentSinkings())
        .filter(named -> rules.board().equals(Board.parse(named.board)))
        .filter(named -> rules.spacing() == named.spacing)
        .filter(named -> sorted(rules.fleet()).equals(sorted(Fleet.parse(named.ships))))
        .findFirst();
  }

  /** This rule set, or the one of the same game for a board of this size. */
  public NamedRules on(Board size) {
    return Stream.of(SEA_BATTLE_9X9, SEA_BATTLE_8X8)
        .filter(smaller -> this == SEA_BATTLE && smaller.board.equals(size.size()))
        .findFirst()
        .orElse(this);
  }

  /** Its values of the {@link Rules#parameters}. */
  public Map<String, String> parameters() {
    return Map.of(
        Rules.BOARD.name(),
        board,
        Rules.SHIPS.name(),
        ships,
        Rules.SPACING.name(),
        Parameter.wordFor(spacing));
  }

  private static List<Shape> sorted(Fleet fleet) {
    return fleet.shapes().stream().sorted(Comparator.comparing(Shape::toString)).toList();
  }
}
