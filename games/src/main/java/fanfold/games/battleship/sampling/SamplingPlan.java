package fanfold.games.battleship.sampling;

import fanfold.core.BadInput;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.games.battleship.Placement;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.layouts.PartialLayout;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How to sample the chances before the first shot.
 *
 * @param simulation the name of the one to run
 * @param reader turns its tally into chances
 */
public record SamplingPlan(String simulation, long usualLayouts, Function<Tally, Chances> reader) {
  private static final int TRIAL_GUESSES = 1_000;

  /**
   * Deals layouts where it can. A uniform deal starts again at any conflict, so many ships defeat
   * it even on a roomy board. Their layouts are built ship by ship instead, and weighted.
   *
   * @throws BadInput if the fleet cannot fit, or is too tight for either way
   */
  public static SamplingPlan under(Rules rules) {
    if (DealerFactory.unlessTooTight(rules).isPresent()) {
      return new SamplingPlan(
          HeatmapSimulation.NAME,
          HeatmapSimulation.usualLayouts(rules),
          tally -> HeatmapSimulation.chances(rules, tally));
    }
    if (rules.placement() == Placement.UNIFORM && canBeBuilt(rules)) {
      return new SamplingPlan(
          AdviceSimulation.NAME,
          AdviceSimulation.usualLayouts(rules),
          tally -> AdviceSimulation.chances(rules, List.of(), tally));
    }
    throw DealerFactory.tooTight(rules);
  }

  private static boolean canBeBuilt(Rules rules) {
    ImportanceSampler guesser =
        new ImportanceSampler(PartialLayout.after(List.of(), new Positions(rules)));
    Draws draws = Draws.named("battleship sampling");
    return Stream.generate(() -> guesser.guess(draws))
        .limit(TRIAL_GUESSES)
        .anyMatch(guess -> guess.weight() > 0);
  }
}
