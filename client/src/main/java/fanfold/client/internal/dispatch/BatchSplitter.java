package fanfold.client.internal.dispatch;

import fanfold.client.dispatch.Round;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.OptionalInt;

/**
 * Cuts a round into slices as they are needed. The candidates of a paired round stay together as
 * far as they fit in a call, since each group has to play the first again.
 */
public final class BatchSplitter {
  /**
   * This many candidates already share the cost of their draws well. More would only make each
   * call's JSON longer.
   */
  public static final int ENOUGH_CANDIDATES = 32;

  private static final long BY_SPEED = 0;

  /** Work that is still to be cut, into so many parts. */
  private record Uncut(Slice slice, long parts) {}

  private final Deque<Uncut> uncut = new ArrayDeque<>();
  private final Round round;
  private final int grain;

  /** Without a number of batches, each slice is sized to the time that it should take. */
  BatchSplitter(Round round, List<Slice> missing, OptionalInt batches, int grain) {
    this.round = round;
    this.grain = grain;
    for (Slice slice : missing) {
      double parts = batches.orElse(0) * (slice.size() / round.size());
      uncut.add(new Uncut(slice, batches.isEmpty() ? BY_SPEED : Math.max(1, Math.round(parts))));
    }
  }

  /** About how many candidates a long call of this round carries. */
  static int candidatesPerCall(Round round) {
    return Math.min(
        round.candidates().size(), round.paired() ? Round.MAX_CANDIDATES : ENOUGH_CANDIDATES);
  }

  boolean isEmpty() {
    return uncut.isEmpty();
  }

  /** The trials that are still to be cut, of all candidates together. */
  double size() {
    return uncut.stream().mapToDouble(each -> each.slice().size()).sum();
  }

  /**
   * The next slice, of about the wanted size unless the number of batches is fixed. Its batch keeps
   * within the two bounds, as far as it can be cut.
   *
   * @param enoughCandidates the size of the groups in which candidates share their draws
   */
  Slice next(double wantedSize, int enoughCandidates, int mostCandidates, long mostTrials) {
    while (true) {
      Uncut next = uncut.pop();
      Slice slice = next.slice();
      boolean bySpeed = next.parts() == BY_SPEED;
      long parts = bySpeed ? Math.max(1, Math.round(slice.size() / wantedSize)) : next.parts();
      long groups =
          Math.min(bySpeed ? groupsFor(slice, parts, enoughCandidates) : parts, slice.candidates());
      Slice group =
          round.paired()
              ? slice.fitting(Math.min(mostCandidates, enoughCandidates), round)
              : slice
                  .firstCandidates((int) (slice.candidates() / groups))
                  .fitting(mostCandidates, round);
      if (group.equals(slice)) {
        long grains = Math.min(Math.ceilDiv(grains(slice), parts), Math.ceilDiv(mostTrials, grain));
        Slice first = slice.firstTrials(grains * grain);
        putBackRest(next, first, 1);
        return first;
      }
      long partsOfGroup = Math.max(1, parts * group.candidates() / slice.candidates());
      putBackRest(next, group, partsOfGroup);
      uncut.push(new Uncut(group, bySpeed ? BY_SPEED : partsOfGroup));
    }
  }

  /** Takes back work that a call did not get to. */
  void putBack(Slice slice) {
    uncut.push(new Uncut(slice, BY_SPEED));
  }

  /** Takes back a slice that was too large, to be cut into slices of at most the size that fits. */
  void split(Slice slice, double fittingSize) {
    uncut.push(new Uncut(slice, Math.max(1, (long) Math.ceil(slice.size() / fittingSize))));
  }

  /** Into how many groups to part a slice's candidates. Each group is then cut by trials. */
  private long groupsFor(Slice slice, long parts, int enoughCandidates) {
    return Math.max(
        Math.ceilDiv(parts, grains(slice)), Math.min(parts, slice.candidates() / enoughCandidates));
  }

  private void putBackRest(Uncut cut, Slice taken, long partsTaken) {
    long parts = cut.parts() == BY_SPEED ? BY_SPEED : Math.max(1, cut.parts() - partsTaken);
    cut.slice().without(taken).forEach(rest -> uncut.push(new Uncut(rest, parts)));
  }

  private long grains(Slice slice) {
    return Math.ceilDiv(slice.trials(), grain);
  }
}
