package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import fanfold.core.Tally;
import fanfold.core.internal.Batch;
import fanfold.core.internal.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A rectangle of a round: a range of its candidates by a range of its trials, each counted from 0
 * and excluding its end. It starts at the start of a block, unless its trials can be played apart.
 */
public record Slice(int fromCandidate, int toCandidate, long fromTrial, long toTrial) {
  static Slice whole(int candidates, long trials) {
    return new Slice(0, candidates, 0, trials);
  }

  int candidates() {
    return toCandidate - fromCandidate;
  }

  long trials() {
    return toTrial - fromTrial;
  }

  /** The trials of all its candidates together. */
  double size() {
    return (double) candidates() * trials();
  }

  boolean isEmpty() {
    return candidates() <= 0 || trials() <= 0;
  }

  /** The batch that plays this slice. In a paired round, it begins with the baseline. */
  public Batch of(Round round, int blockSize) {
    List<Map<String, String>> playing =
        new ArrayList<>(round.candidates().subList(0, extraForPairing(round)));
    playing.addAll(round.candidates().subList(fromCandidate, toCandidate));
    return new Batch(
        round.simulation(),
        round.parameters(),
        playing,
        round.paired(),
        round.seed(),
        round.phase(),
        fromTrial / blockSize,
        (int) (fromTrial % blockSize),
        trials());
  }

  /** Those of its batch's tallies that belong to the slice. */
  public List<Tally> ownOf(List<Tally> tallies) {
    return tallies.subList(tallies.size() - candidates(), tallies.size());
  }

  /** How many candidates its batch has. */
  int playing(Round round) {
    return candidates() + extraForPairing(round);
  }

  /** Its first candidates, as many as make a batch of about this size, and at least one. */
  Slice fitting(int mostPlaying, Round round) {
    int parts = Math.ceilDiv(candidates(), Math.max(1, mostPlaying - extraForPairing(round)));
    return firstCandidates(Math.ceilDiv(candidates(), parts));
  }

  /** 1 if the batch must add the round's first candidate as its baseline, and otherwise 0. */
  private int extraForPairing(Round round) {
    return round.paired() && fromCandidate > 0 ? 1 : 0;
  }

  Slice firstCandidates(int count) {
    return new Slice(fromCandidate, fromCandidate + count, fromTrial, toTrial);
  }

  Slice firstTrials(long count) {
    return new Slice(fromCandidate, toCandidate, fromTrial, Math.min(toTrial, fromTrial + count));
  }

  /** Its trials in this step, for all its candidates. It is empty if the step lies outside. */
  Slice during(Step step, int blockSize) {
    long start = step.block() * blockSize;
    return overlap(new Slice(fromCandidate, toCandidate, start + step.from(), start + step.to()));
  }

  Slice overlap(Slice other) {
    return new Slice(
        Math.max(fromCandidate, other.fromCandidate),
        Math.min(toCandidate, other.toCandidate),
        Math.max(fromTrial, other.fromTrial),
        Math.min(toTrial, other.toTrial));
  }

  /** What is left around a slice inside this one. */
  List<Slice> without(Slice hole) {
    return Stream.of(
            new Slice(fromCandidate, hole.fromCandidate, fromTrial, toTrial),
            new Slice(hole.fromCandidate, hole.toCandidate, fromTrial, hole.fromTrial),
            new Slice(hole.fromCandidate, hole.toCandidate, hole.toTrial, toTrial),
            new Slice(hole.toCandidate, toCandidate, fromTrial, toTrial))
        .filter(slice -> !slice.isEmpty())
        .toList();
  }
}
