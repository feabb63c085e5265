package fanfold.client.cli.battleship;

import fanfold.client.analysis.battleship.ExactCount;
import fanfold.client.cli.run.CommandContext;
import fanfold.core.BadInput;
import fanfold.games.battleship.Placement;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.layouts.Chances;
import java.util.List;

/** The messages of {@code --exact}, which {@code heatmap} and {@code advise} share. */
final class ExactOption {
  private ExactOption() {}

  /** The error for giving both {@code --exact} and {@code --layouts}. */
  static BadInput conflictsWithLayouts() {
    return new BadInput("--exact counts every layout and --layouts samples some; give only one");
  }

  /**
   * Counts the chances. Reserve the run folder first, so that an occupied one is refused before the
   * wait.
   *
   * @throws BadInput if the count would take more than about a minute
   */
  static Chances count(Rules rules, List<Shot> shots, CommandContext run) {

    return ExactCount.withinAMinute(
            rules, shots, () -> run.note("Counting every layout, which takes up to a minute."))
        .orElseThrow(() -> tooLarge(rules));
  }

  private static BadInput tooLarge(Rules rules) {
    return new BadInput(
        "this board and fleet are too large to count exactly; leave out --exact to sample"
            + (rules.placement() == Placement.SEQUENTIAL ? ", or try --placement uniform" : ""));
  }
}
