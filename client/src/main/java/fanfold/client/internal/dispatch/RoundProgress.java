package fanfold.client.internal.dispatch;

import fanfold.core.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A round's tallies so far, and the slices that are still missing. Only gaps are kept, so its size
 * follows the window rather than the number of batches.
 */
public final class RoundProgress {
  private final List<Tally> totals;
  private final List<Slice> missing = new ArrayList<>();

  public RoundProgress(int candidates, long trials) {
    totals = new ArrayList<>(Collections.nCopies(candidates, Tally.of(0)));
    missing.add(Slice.whole(candidates, trials));
  }

  public RoundProgress copy() {
    RoundProgress copy = new RoundProgress(0, 0);
    copy.totals.addAll(totals);
    copy.missing.clear();
    copy.missing.addAll(missing);
    return copy;
  }

  /** Adds a slice's tallies, unless any of its trials are counted already. */
  public boolean add(Slice slice, List<Tally> tallies) {
    List<Slice> touched = missing.stream().filter(gap -> !gap.overlap(slice).isEmpty()).toList();
    List<Slice> uncovered = List.of(slice);
    for (Slice gap : touched) {
      uncovered = uncovered.stream().flatMap(rest -> subtract(rest, gap).stream()).toList();
    }
    if (!uncovered.isEmpty()) {
      return false;
    }
    missing.removeAll(touched);
    touched.forEach(gap -> missing.addAll(subtract(gap, slice)));
    for (int i = 0; i < slice.candidates(); i++) {
      int candidate = slice.fromCandidate() + i;
      totals.set(candidate, totals.get(candidate).plus(tallies.get(i)));
    }
    return true;
  }

  public boolean isComplete() {
    return missing.isEmpty();
  }

  public List<Tally> totals() {
    return List.copyOf(totals);
  }

  /** The trials that are done, of all candidates together. */
  public double done() {
    return totals.stream().mapToDouble(Tally::trials).sum();
  }

  /** Makes each of the first missing trials a gap of its own, across all candidates. */
  void setApartFirstTrials(int count) {
    for (int i = 0; i < count && i < missing.size(); i++) {
      Slice gap = missing.get(i);
      missing.set(i, gap.firstTrials(1));
      missing.addAll(i + 1, gap.without(gap.firstTrials(1)));
    }
  }

  List<Slice> missing() {
    return List.copyOf(missing);
  }

  private static List<Slice> subtract(Slice from, Slice other) {
    Slice overlap = from.overlap(other);
    return overlap.isEmpty() ? List.of(from) : from.without(overlap);
  }
}
