package fanfold.client.cli.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.client.analysis.battleship.ShotStatistics;
import fanfold.client.internal.text.Format;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.ShotList;
import fanfold.games.battleship.layouts.Chances;
import java.util.List;
import java.util.Optional;

/** The phrases that several commands share. */
final class ShotText {
  static final String WHY =
      "The shot is robust's. It plays for the whole game, and may pass over a likelier cell.";

  private ShotText() {}

  static String listOf(List<Shot> shots, Rules rules) {
    return shots.stream().map(shot -> shot.describe(rules)).collect(joining(", "));
  }

  /** Says which length each name was taken for, if any ship was named. */
  static Optional<String> names(ShotList list) {
    String otherEdition =
        Integer.valueOf(2).equals(list.lengths().get("destroyer"))
            ? " If your destroyer has 3 cells, call it cruiser."
            : "";
    return Optional.of(
            list.lengths().entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue())
                .collect(joining(", ", "Lengths taken for the names: ", "." + otherEdition)))
        .filter(_ -> !list.lengths().isEmpty());
  }

  /** Names the shot or the volley to fire. */
  static String advice(List<Integer> cells, boolean asVolley, Chances chances) {
    double hits = cells.stream().mapToDouble(chances.probabilities()::get).sum();
    String names = chances.rules().board().names(cells);
    if (cells.isEmpty()) {
      return "Best next shot: none, since every ship is sunk";
    }
    return asVolley
        ? "Best volley: %s, with %s hits expected".formatted(names, Format.decimal(hits, 2))
        : "Best next shot: %s (%s)".formatted(names, Format.percent(hits, chances.exact() ? 2 : 0));
  }

  /** A mean with its 95% margin. */
  static String shots(ShotStatistics statistics) {
    int decimals = statistics.margin() < 0.1 ? 2 : 1;
    return Format.decimal(statistics.meanShots(), decimals)
        + " ± "
        + Format.decimal(statistics.margin(), decimals);
  }
}
