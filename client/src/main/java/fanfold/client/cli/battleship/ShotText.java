package fanfold.client.cli.battleship;

import static java.util.stream.Collectors.joining;

import fanfold.client.internal.text.Format;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.ShotList;
import fanfold.games.battleship.layouts.Chances;
import java.util.List;
import java.util.Optional;

/** The sentences that {@code advise} and {@code companion} share. */
final class ShotText {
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

  static String volley(List<Integer> cells, Chances chances) {
    return "Best volley: %s, with %s hits expected"
        .formatted(
            chances.rules().board().names(cells),
            Format.decimal(cells.stream().mapToDouble(chances.probabilities()::get).sum(), 2));
  }
}
