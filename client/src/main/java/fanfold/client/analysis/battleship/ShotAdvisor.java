package fanfold.client.analysis.battleship;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.sampling.AdviceSimulation;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Finds each cell's chance in a game under way, from the shots so far. */
public final class ShotAdvisor {
  /** A hint must be quick, so it samples the default number of layouts divided by this. */
  private static final int HINT_SAMPLE_DIVISOR = 10;

  private final Rules rules;
  private final Rounds rounds;
  private final long seed;

  public ShotAdvisor(Rules rules, Rounds rounds, long seed) {
    this.rules = rules;
    this.rounds = rounds;
    this.seed = seed;
  }

  /**
   * Counts the chances if that takes a few seconds at most, and otherwise samples them.
   *
   * @param onSlowCount called once if the count takes long enough to notice
   */
  public Chances countOrSample(List<Shot> shots, Runnable onSlowCount) {
    return ExactCount.withinSeconds(rules, shots, onSlowCount)
        .orElseGet(() -> sample(shots, AdviceSimulation.defaultLayouts(rules)));
  }

  /** Estimates the chances from this many sampled layouts. */
  public Chances sample(List<Shot> shots, long layouts) {
    return sample(shots, layouts, "advise");
  }

  /** The likeliest cell that has not been shot and is not already in the salvo being aimed. */
  public Hint hint(List<Shot> shots, List<Integer> salvo) {
    Chances chances =
        ExactCounter.chances(rules, shots, ExactCounter.Limit.MOMENT)
            .orElseGet(
                () ->
                    sample(
                        shots,
                        AdviceSimulation.defaultLayouts(rules) / HINT_SAMPLE_DIVISOR,
                        "hint"));
    int best =
        Arrays.stream(rules.openCells())
            .boxed()
            .filter(cell -> !salvo.contains(cell) && chances.answerAt(cell).isEmpty())
            .max(Comparator.comparing(chances.probabilities()::get))
            .orElseThrow();
    return new Hint(best, chances.probabilities().get(best), chances.exact());
  }

  private Chances sample(List<Shot> shots, long layouts, String phase) {
    Map<String, String> parameters = AdviceSimulation.parametersFor(rules, shots);
    Round round = Round.of(AdviceSimulation.NAME, parameters, seed, phase, layouts);
    return AdviceSimulation.chances(rules, shots, rounds.play(round).getFirst());
  }
}
