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
 * @param simulation the name of the simulation to run
 * @param reader turns its tally into chances
 */
public record SamplingPlan(
    String simulation, long defaultLayouts, Function<Tally, Chances> reader) {
  private static final int PROBE_SAMPLES = 1_000;

  /**
   * Deals layouts directly where that is feasible. A uniform deal restarts at any conflict, so with
   * many ships it fails even on a large board. Importance sampling is used then.
   *
   * @throws BadInput if the fleet cannot fit, or is too tight for either way
   */
  public static SamplingPlan forRules(Rules rules) {
    if (DealerFactory.tryCreate(rules).isPresent()) {
      return new SamplingPlan(
          HeatmapSimulation.NAME,
          HeatmapSimulation.defaultLayouts(rules),
          tally -> HeatmapSimulation.chances(rules, tally));
    }
    if (rules.placement() == Placement.UNIFORM && canImportanceSample(rules)) {
      return new SamplingPlan(
          AdviceSimulation.NAME,
          AdviceSimulation.defaultLayouts(rules),
          tally -> AdviceSimulation.chances(rules, List.of(), tally));
    }
    throw DealerFactory.tooTight(rules);
  }

  private static boolean canImportanceSample(Rules rules) {
    ImportanceSampler sampler =
        new ImportanceSampler(PartialLayout.after(List.of(), new Positions(rules)));
    Draws draws = Draws.named("battleship sampling");
    return Stream.generate(() -> sampler.sample(draws))
        .limit(PROBE_SAMPLES)
        .anyMatch(sample -> sample.weight() > 0);
  }
}
