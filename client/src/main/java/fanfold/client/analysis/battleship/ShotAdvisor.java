package fanfold.client.analysis.battleship;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.client.internal.rounds.Batches;
import fanfold.core.Draws;
import fanfold.core.Tally;
import fanfold.core.internal.Catalog;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.sampling.AdviceSimulation;
import fanfold.games.battleship.shooters.NextShots;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds each cell's chance in a game under way, and where to shoot. */
public final class ShotAdvisor {
  private final Rules rules;
  private final String weights;
  private final Rounds rounds;
  private final long seed;

  /** The weights are the text of robust's, or empty for those that ship. */
  public ShotAdvisor(Rules rules, String weights, Rounds rounds, long seed) {
    this.rules = rules;
    this.weights = weights;
    this.rounds = rounds;
    this.seed = seed;
  }

  /** An advisor that samples on the calling thread, where it cannot count. */
  public ShotAdvisor(Rules rules, String weights, long seed) {
    this(rules, weights, Batches.onThisThread(Catalog.installed()), seed);
  }

  /**
   * The chances within a second, counted if that is quick and otherwise sampled. Only where such a
   * sample is too thin to trust does it take several seconds.
   */
  public Chances chances(List<Shot> shots) {
    return ExactCounter.chances(rules, shots, ExactCounter.Limit.MOMENT)
        .or(
            () ->
                Optional.of(tally(shots, AdviceSimulation.quickLayouts(rules)))
                    .filter(AdviceSimulation::isEnough)
                    .map(quick -> AdviceSimulation.chances(rules, shots, quick)))
        .or(() -> ExactCounter.chances(rules, shots, ExactCounter.Limit.SECONDS))
        .orElseGet(() -> sample(shots, AdviceSimulation.defaultLayouts(rules)));
  }

  /** Estimates the chances from this many sampled layouts. */
  public Chances sample(List<Shot> shots, long layouts) {
    return AdviceSimulation.chances(rules, shots, tally(shots, layouts));
  }

  /** Up to so many cells that robust would fire at together, or none once every ship is sunk. */
  public List<Integer> volley(Chances now, int size) {
    return volley(now, List.of(), size);
  }

  /** The next shot, for a salvo that has these cells so far. */
  public Hint hint(List<Shot> shots, List<Integer> salvo) {
    Chances now = chances(shots);
    // If the salvo covers every cell that may hold a ship, any other cell will do.
    int cell =
        volley(now, salvo, 1).stream()
            .findFirst()
            .orElseGet(
                () ->
                    Arrays.stream(rules.openCells())
                        .filter(open -> !salvo.contains(open) && now.answerAt(open).isEmpty())
                        .findFirst()
                        .orElseThrow());
    return new Hint(cell, now.probabilities().get(cell), now.exact());
  }

  private Tally tally(List<Shot> shots, long layouts) {
    Map<String, String> parameters = AdviceSimulation.parametersFor(rules, shots);
    return rounds
        .play(Round.of(AdviceSimulation.NAME, parameters, seed, "advise", layouts))
        .getFirst();
  }

  private List<Integer> volley(Chances now, List<Integer> aimed, int size) {
    Draws draws = Draws.named(seed + "/battleship-advise/" + now.shots().size());
    return NextShots.of(now, aimed, size, new Positions(rules), weights, draws);
  }
}
