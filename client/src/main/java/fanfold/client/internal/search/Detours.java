package fanfold.client.internal.search;

import fanfold.client.stats.Goal;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Looks for a higher hill than the one that evolution has climbed. It takes the few leaps that lose
 * least, and follows each with some moves that do not undo it.
 */
final class Detours<T> {
  private static final int LEAPS = 3;
  private static final int STEPS = 4;

  /** With fewer trials than this for each move, the steps would follow the noise. */
  private static final long LEAST_SAMPLE = 8192;

  private final SearchSpace<?, T> space;
  private final Goal goal;
  private final CandidateEvaluator<T> evaluator;

  Detours(SearchSpace<?, T> space, Goal goal, CandidateEvaluator<T> evaluator) {
    this.space = space;
    this.goal = goal;
    this.evaluator = evaluator;
  }

  /** Where the detours end. There are none if the budget is too small to follow them. */
  List<T> from(T start, long budget) {
    List<SearchSpace.Leap<T>> leaps = space.leaps(start);
    int widest = space.moves(start).size() + 1;
    long sample = evaluator.inBlocks(budget / (LEAPS * STEPS * (long) widest + leaps.size()));
    if (leaps.isEmpty() || sample < LEAST_SAMPLE || widest > Batch.MAX_CANDIDATES) {
      return List.of();
    }
    return bestFirst(leaps.stream().map(SearchSpace.Leap::candidate).toList(), sample).stream()
        .limit(LEAPS)
        .map(index -> follow(leaps.get(index), widest, sample))
        .toList();
  }

  private T follow(SearchSpace.Leap<T> leap, int widest, long sample) {
    T candidate = leap.candidate();
    for (int step = 0; step < STEPS; step++) {
      List<T> choices = new ArrayList<>(List.of(candidate));
      space.moves(candidate).stream().filter(leap.holds()).limit(widest - 1).forEach(choices::add);
      candidate = choices.get(bestFirst(choices, sample).getFirst());
    }
    return candidate;
  }

  private List<Integer> bestFirst(List<T> candidates, long sample) {
    List<Tally> tallies = evaluator.play("detour", candidates, false, sample);
    return IntStream.range(0, candidates.size())
        .boxed()
        .sorted(Comparator.comparingDouble(i -> -goal.sign() * goal.level(tallies.get(i)).mean()))
        .toList();
  }
}
