package fanfold.games.sushigo.kernel;

import fanfold.games.sushigo.circuit.Count;
import fanfold.games.sushigo.circuit.Mask;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A hand in the kernel: a count for each kind of card. A <em>kind</em> is an index into the rules'
 * list of cards. A <em>pick</em> is a list with a mask for each kind, of which one holds in each
 * game.
 *
 * <p>A pick is subtracted from the counts lazily, because subtracting two picks at once costs
 * little more than subtracting one.
 */
final class HandCounts {
  private final int size;
  private List<Count> counts;
  private List<Mask> pending;

  HandCounts(List<Count> copies, int size) {
    this(copies, Collections.nCopies(copies.size(), Mask.NEVER), size);
  }

  private HandCounts(List<Count> counts, List<Mask> pending, int size) {
    this.counts = counts;
    this.pending = pending;
    this.size = size;
  }

  int size() {
    return size;
  }

  List<Count> copies() {
    counts = less(Collections.nCopies(counts.size(), Mask.NEVER), size);
    pending = Collections.nCopies(counts.size(), Mask.NEVER);
    return counts;
  }

  /** For each kind, whether the hand holds at least one. */
  List<Mask> held() {
    return kinds().mapToObj(kind -> counts.get(kind).exceeds(pending.get(kind))).toList();
  }

  /** The pick of the card at this position in the sorted hand. */
  List<Mask> at(Count position) {
    // Subtract each kind's count from the position in turn: the kind that borrows holds the card.
    // No later kind borrows, since the wrapped value is at least the number of cards left.
    List<Mask> pick = new ArrayList<>();
    Count left = position;
    for (Count kind : copies()) {
      Count.Difference counted = left.minus(kind);
      pick.add(counted.borrowed());
      left = counted.wrapped();
    }
    return pick;
  }

  HandCounts without(List<Mask> pick) {
    return pending.stream().allMatch(Mask::isNever)
        ? new HandCounts(counts, pick, size - 1)
        : new HandCounts(less(pick, size - 1), size - 1);
  }

  /**
   * The hand after {@code pick} is taken out and a card of {@code kind} is put in where {@code
   * swapped} holds. The pick is empty in the other games.
   */
  HandCounts exchanging(List<Mask> pick, int kind, Mask swapped, int copiesOfKind) {
    List<Count> left = new ArrayList<>(less(pick, size));
    left.set(kind, left.get(kind).plus(swapped).atMost(Math.min(size, copiesOfKind)));
    return new HandCounts(left, size);
  }

  private List<Count> less(List<Mask> pick, int most) {
    return kinds()
        .mapToObj(kind -> counts.get(kind).less(List.of(pending.get(kind), pick.get(kind)), most))
        .toList();
  }

  private IntStream kinds() {
    return IntStream.range(0, counts.size());
  }
}
