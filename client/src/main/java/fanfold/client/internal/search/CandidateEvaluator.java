package fanfold.client.internal.search;

import fanfold.client.dispatch.Round;
import fanfold.client.dispatch.Rounds;
import fanfold.core.Tally;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Plays a search's candidates, on fresh draws for each round, and counts the trials. */
final class CandidateEvaluator<T> {
  private final Rounds rounds;
  private final SearchPlan plan;
  private final Function<T, Map<String, String>> parametersOf;
  private long played;
  private int roundsPlayed;

  CandidateEvaluator(
      Rounds rounds, SearchPlan plan, Function<T, Map<String, String>> parametersOf) {
    this.rounds = rounds;
    this.plan = plan;
    this.parametersOf = parametersOf;
  }

  long played() {
    return played;
  }

  /** Rounds a sample down to whole blocks, since part of a block may cost as much as all of it. */
  long inBlocks(long trials) {
    return trials < plan.blockSize() ? trials : trials - trials % plan.blockSize();
  }

  List<Tally> play(String stage, List<T> candidates, boolean paired, long trialsEach) {
    String phase = plan.phase() + "-" + stage + "-" + ++roundsPlayed;
    played += candidates.size() * trialsEach;
    return rounds.play(
        Round.of(plan.simulation(), plan.parameters(), plan.seed(), phase, trialsEach)
            .withCandidates(candidates.stream().map(parametersOf).toList(), paired));
  }
}
