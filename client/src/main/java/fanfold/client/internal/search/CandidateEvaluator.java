package fanfold.client.internal.search;

import fanfold.client.dispatch.Rounds;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Plays a search's points, on fresh draws for each round, and counts the trials. */
final class CandidateEvaluator<T> {
  private final Rounds rounds;
  private final Batch whole;
  private final int blockSize;
  private final Function<T, Map<String, String>> candidate;
  private long played;
  private int roundsPlayed;

  CandidateEvaluator(
      Rounds rounds, Batch whole, int blockSize, Function<T, Map<String, String>> candidate) {
    this.rounds = rounds;
    this.whole = whole;
    this.blockSize = blockSize;
    this.candidate = candidate;
  }

  long played() {
    return played;
  }

  /**
   * Rounds a sample down to whole blocks, since a part of a block may cost as much as all of it.
   */
  long inBlocks(long trials) {
    return trials < blockSize ? trials : trials - trials % blockSize;
  }

  List<Tally> play(String stage, List<T> points, boolean paired, long trialsEach) {
    String phase = whole.phase() + "-" + stage + "-" + ++roundsPlayed;
    played += points.size() * trialsEach;
    return rounds.play(
        Batch.of(whole.simulation(), whole.parameters(), whole.seed(), phase, trialsEach)
            .withCandidates(points.stream().map(candidate).toList(), paired));
  }
}
