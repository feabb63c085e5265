package fanfold.client.cli.battleship;

import fanfold.client.cli.common.CommandContext;
import fanfold.core.BadInput;
import fanfold.games.battleship.Placement;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.Chances;
import java.util.List;
import java.util.Optional;

/** One exact count within a run. It plays no round, so it says itself when it is slow. */
final class ExactCount {
  private final CommandContext run;
  private boolean announced;

  /** Refuses an occupied run folder now, and not after the count. */
  ExactCount(CommandContext run) {
    this.run = run;
    run.reserveFolder();
  }

  /** The refusal for someone who asks for a count and a sample at once. */
  static BadInput orSampling() {
    return new BadInput("--exact counts every layout and --layouts samples some; give only one");
  }

  /** The chances, if they take seconds at most. */
  Optional<Chances> ifQuick(Rules rules, List<Shot> shots) {
    Runnable note = () -> announce("a few seconds; --layouts 100k samples instead");
    return ExactCounter.chances(rules, shots, ExactCounter.Limit.SECONDS, note);
  }

  /**
   * The chances, for someone who asked for {@code --exact}.
   *
   * @throws BadInput if they would take more than about a minute
   */
  Chances insist(Rules rules, List<Shot> shots) {
    return ExactCounter.chances(
            rules, shots, ExactCounter.Limit.MINUTE, () -> announce("up to a minute"))
        .orElseThrow(() -> tooLarge(rules));
  }

  private void announce(String wait) {
    if (!announced) {
      announced = true;
      run.note("Counting every layout, which takes " + wait + ".");
    }
  }

  private static BadInput tooLarge(Rules rules) {
    return new BadInput(
        "this board and fleet are too large to count exactly; leave out --exact to sample"
            + (rules.placement() == Placement.SEQUENTIAL ? ", or try --placement uniform" : ""));
  }
}
