package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import fanfold.core.internal.Batch;
import java.util.List;
import java.util.stream.Stream;

/**
 * A rectangle of a round: a range of its candidates by a range of its trials, each counted from 0
 * and excluding its end. It starts at the start of a block.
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

  /** The batch that plays this slice. */
  public Batch of(Round round, int blockSize) {
    return new Batch(
        round.simulation(),
        round.parameters(),
        round.candidates().subList(fromCandidate, toCandidate),
        round.paired(),
        round.seed(),
        round.phase(),
        fromTrial / blockSize,
        trials());
  }

  Slice firstCandidates(int count) {
    return new Slice(fromCandidate, fromCandidate + count, fromTrial, toTrial);
  }

  Slice firstTrials(long count) {
    return new Slice(fromCandidate, toCandidate, fromTrial, Math.min(toTrial, fromTrial + count));
  }

  /** One of its blocks, for all its candidates. A number outside it gives the nearest block. */
  Slice block(long number, int blockSize) {
    long from = Math.clamp(number, fromTrial / blockSize, (toTrial - 1) / blockSize) * blockSize;
    return new Slice(fromCandidate, toCandidate, from, Math.min(toTrial, from + blockSize));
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
