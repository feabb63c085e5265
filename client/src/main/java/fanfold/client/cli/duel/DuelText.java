package fanfold.client.cli.duel;

import static java.util.stream.Collectors.joining;

import fanfold.games.duel.GameValue;
import fanfold.games.duel.Position;
import fanfold.games.duel.Rules;
import fanfold.games.duel.Solver;
import java.util.stream.Stream;

/** The text that the duel commands share. */
final class DuelText {
  private DuelText() {}

  static String title(Rules rules) {
    return "Deep Sea Duel: any %s of %s that sum to %s"
        .formatted(
            rules.setSize() == 3 ? "three" : "four", rules.describe(rules.all()), rules.target());
  }

  /** Such as {@code 1 + 5 + 9}. */
  static String sum(Rules rules, int set) {
    return String.join(" + ", rules.numbersIn(set));
  }

  /** Who holds what. */
  static String hands(Position position) {

    return "The first player holds %s; the second holds %s."
        .formatted(
            position.rules().describe(position.firstPlayersHand()),
            position.rules().describe(position.secondPlayersHand()));
  }

  /** A line each for the picks that win, draw and lose against best play. */
  static String picks(Position position, Solver solver) {
    return Stream.of(GameValue.WIN, GameValue.DRAW, GameValue.LOSS)
        .flatMap(value -> lineFor(value, position, solver))
        .collect(joining("\n"));
  }

  private static Stream<String> lineFor(GameValue value, Position position, Solver solver) {
    int picks = solver.picksWithValue(position, value);
    String label =
        switch (value) {
          case WIN -> "Picks that win:  ";
          case DRAW -> "Picks that draw: ";
          case LOSS -> "Picks that lose: ";
        };
    return picks == 0 ? Stream.empty() : Stream.of(label + position.rules().describe(picks));
  }
}
