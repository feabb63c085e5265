package fanfold.client.internal.dispatch;

import fanfold.core.Tally;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A round's tallies so far, and the pieces that are still missing. Only gaps are kept, so its size
 * follows the window rather than the number of batches.
 */
public final class RoundProgress {
  private final List<Tally> totals;
  private final List<Slice> missing = new ArrayList<>();

  public RoundProgress(int candidates, long trials) {
    totals = new ArrayList<>(Collections.nCopies(candidates, Tally.of(0)));
    missing.add(Slice.whole(candidates, trials));
  }

  /** Adds a piece's tallies, unless any of its trials are counted already. */
  public boolean add(Slice piece, List<Tally> tallies) {
    List<Slice> touched = missing.stream().filter(gap -> !gap.overlap(piece).isEmpty()).toList();
    List<Slice> uncovered = List.of(piece);
    for (Slice gap : touched) {
      uncovered = uncovered.stream().flatMap(rest -> subtract(rest, gap).stream()).toList();
    }
    if (!uncovered.isEmpty()) {
      return false;
    }
    missing.removeAll(touched);
    touched.forEach(gap -> missing.addAll(subtract(gap, piece)));
    for (int i = 0; i < piece.candidates(); i++) {
      int candidate = piece.fromCandidate() + i;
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

  List<Slice> missing() {
    return List.copyOf(missing);
  }

  private static List<Slice> subtract(Slice from, Slice other) {
    Slice overlap = from.overlap(other);
    return overlap.isEmpty() ? List.of(from) : from.without(overlap);
  }
}
