package fanfold.client.analysis.battleship;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.core.BadInput;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.sampling.SamplingPlan;
import java.util.OptionalLong;
import java.util.function.Function;

/**
 * How to get the chances before the first shot. Making a plan checks the rules and plays no round,
 * so a comparison can refuse a bad candidate before it spends anything on the others.
 */
public final class HeatmapPlan {
  private final long trials;
  private final Function<Rounds, Chances> run;

  private HeatmapPlan(long trials, Function<Rounds, Chances> run) {
    this.trials = trials;
    this.run = run;
  }

  /** A plan for chances that have already been counted. */
  public static HeatmapPlan counted(Chances chances) {
    return new HeatmapPlan(0, _ -> chances);
  }

  /**
   * A plan to sample the chances in one round.
   *
   * @param layouts how many to sample, or nothing for the default
   * @throws BadInput if the fleet cannot fit, or is too tight to sample
   */
  public static HeatmapPlan sampled(Rules rules, OptionalLong layouts, long seed) {
    SamplingPlan sampling = SamplingPlan.forRules(rules);
    long trials = layouts.orElse(sampling.defaultLayouts());
    Round round = Round.of(sampling.simulation(), rules.parameters(), seed, "heatmap", trials);
    return new HeatmapPlan(
        trials, rounds -> sampling.reader().apply(rounds.play(round).getFirst()));
  }

  /** How many trials {@link #run} plays, which is zero if the chances were counted. */
  public long trials() {
    return trials;
  }

  public Chances run(Rounds rounds) {
    return run.apply(rounds);
  }
}
