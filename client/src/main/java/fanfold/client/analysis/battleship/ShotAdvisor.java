package fanfold.client.analysis.battleship;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.core.internal.Catalog;
import fanfold.games.battleship.Answer;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.Shot;
import fanfold.games.battleship.counting.ExactCounter;
import fanfold.games.battleship.layouts.Chances;
import fanfold.games.battleship.sampling.AdviceSimulation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds each cell's chance in a game under way, from the shots so far. */
public final class ShotAdvisor {
  /** A hint must be quick, so it samples the default number of layouts divided by this. */
  private static final int HINT_SAMPLE_DIVISOR = 10;

  private static final int MOST_SUPPOSED_MISSES = 10;
  private static final double NEARLY_SURE = 0.99;

  private final Rules rules;
  private final Rounds rounds;
  private final long seed;

  public ShotAdvisor(Rules rules, Rounds rounds, long seed) {
    this.rules = rules;
    this.rounds = rounds;
    this.seed = seed;
  }

  /** An advisor that samples on the calling thread, where it cannot count. */
  public ShotAdvisor(Rules rules, long seed) {
    this(rules, round -> Catalog.installed().run(round.asBatch()), seed);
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
    Chances chances = quickChances(shots);
    int best = likeliest(chances, salvo).orElseThrow();
    return new Hint(best, chances.probabilities().get(best), chances.exact());
  }

  /** The chances within about a second. */
  public Chances quickChances(List<Shot> shots) {
    return ExactCounter.chances(rules, shots, ExactCounter.Limit.MOMENT)
        .orElseGet(
            () ->
                sample(
                    shots, AdviceSimulation.defaultLayouts(rules) / HINT_SAMPLE_DIVISOR, "hint"));
  }

  /**
   * Up to so many cells to fire at together. Each is the likeliest if those before it miss, so the
   * shots spread out and do not all bet on the same ship.
   */
  public List<Integer> volley(Chances now, int size) {
    List<Integer> volley = new ArrayList<>();
    List<Shot> supposed = new ArrayList<>(now.shots());
    Chances chances = now;
    while (volley.size() < size) {
      Optional<Integer> cell =
          likeliestIfPossible(chances, volley).or(() -> likeliestIfPossible(now, volley));
      if (cell.isEmpty()) {
        break;
      }
      volley.add(cell.get());
      if (volley.size() < Math.min(size, MOST_SUPPOSED_MISSES)
          && chances.probabilities().get(cell.get()) < NEARLY_SURE) {
        supposed.add(new Shot(cell.get(), Answer.MISS));
        chances = quickChances(supposed);
      }
    }
    return volley;
  }

  private Optional<Integer> likeliestIfPossible(Chances chances, List<Integer> taken) {
    return likeliest(chances, taken).filter(cell -> chances.probabilities().get(cell) > 0);
  }

  private Optional<Integer> likeliest(Chances chances, List<Integer> taken) {
    return Arrays.stream(rules.openCells())
        .boxed()
        .filter(cell -> !taken.contains(cell) && chances.answerAt(cell).isEmpty())
        .max(Comparator.comparing(chances.probabilities()::get));
  }

  private Chances sample(List<Shot> shots, long layouts, String phase) {
    Map<String, String> parameters = AdviceSimulation.parametersFor(rules, shots);
    Round round = Round.of(AdviceSimulation.NAME, parameters, seed, phase, layouts);
    return AdviceSimulation.chances(rules, shots, rounds.play(round).getFirst());
  }
}
