package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;

/**
 * Cuts a round into slices as they are needed. A paired round is cut by blocks alone, since every
 * candidate has to play beside the first.
 */
public final class BatchSplitter {
  /** So many candidates share their draws cheaply. More would only make each call's JSON longer. */
  public static final int ENOUGH_CANDIDATES = 32;

  private static final long BY_SPEED = 0;

  /** Work that is still to be cut, into so many parts. */
  private record Uncut(Slice slice, long parts) {}

  private final Deque<Uncut> uncut = new ArrayDeque<>();
  private final int blockSize;
  private final boolean paired;

  /** Without a number of batches, each slice is sized to the time that it should take. */
  BatchSplitter(
      List<Slice> missing, double roundSize, OptionalInt batches, int blockSize, boolean paired) {
    this.blockSize = blockSize;
    this.paired = paired;
    for (Slice slice : missing) {
      double parts = batches.orElse(0) * (slice.size() / roundSize);
      uncut.add(new Uncut(slice, batches.isEmpty() ? BY_SPEED : Math.max(1, Math.round(parts))));
    }
  }

  /** About how many candidates a call of this round carries when the round is cut wide. */
  static int candidatesPerCall(Round round) {
    return round.paired()
        ? round.candidates().size()
        : Math.min(round.candidates().size(), ENOUGH_CANDIDATES);
  }

  boolean isEmpty() {
    return uncut.isEmpty();
  }

  /** The trials that are still to be cut, of all candidates together. */
  double size() {
    return uncut.stream().mapToDouble(each -> each.slice().size()).sum();
  }

  /** The next slice, of about the wanted size unless the number of batches is fixed. */
  Slice next(double wantedSize) {
    while (true) {
      Uncut next = uncut.pop();
      Slice slice = next.slice();
      long parts =
          next.parts() == BY_SPEED
              ? Math.max(1, Math.round(slice.size() / wantedSize))
              : next.parts();
      long groups = next.parts() == BY_SPEED ? groupsFor(slice, parts) : parts;
      groups = paired ? 1 : Math.min(groups, slice.candidates());
      if (groups == 1) {
        Slice first = slice.firstTrials(Math.ceilDiv(blocks(slice), parts) * blockSize);
        putBackRest(next, first, 1);
        return first;
      }
      Slice group = slice.firstCandidates((int) (slice.candidates() / groups));
      putBackRest(next, group, next.parts() / groups);
      uncut.push(new Uncut(group, next.parts() / groups));
    }
  }

  boolean canSplit(Slice slice) {
    return blocks(slice) > 1 || (!paired && slice.candidates() > 1);
  }

  /** Takes back work that a call did not get to. */
  void putBack(Slice slice) {
    uncut.push(new Uncut(slice, BY_SPEED));
  }

  /** Takes back a slice that was too large, to be cut into slices of at most the size that fits. */
  void split(Slice slice, double fittingSize) {
    uncut.push(new Uncut(slice, Math.max(1, (long) Math.ceil(slice.size() / fittingSize))));
  }

  /** Into how many groups to part a slice's candidates. Each group is then cut by blocks. */
  private long groupsFor(Slice slice, long parts) {
    return Math.max(
        Math.ceilDiv(parts, blocks(slice)),
        Math.min(parts, slice.candidates() / ENOUGH_CANDIDATES));
  }

  private void putBackRest(Uncut cut, Slice taken, long partsTaken) {
    long parts = cut.parts() == BY_SPEED ? BY_SPEED : cut.parts() - partsTaken;
    cut.slice().without(taken).forEach(rest -> uncut.push(new Uncut(rest, parts)));
  }

  private long blocks(Slice slice) {
    return Math.ceilDiv(slice.trials(), blockSize);
  }
}
