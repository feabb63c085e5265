package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/**
 * Works out which hits belong to sunk ships. Where ships touch, a wreck may have several possible
 * positions. Only the cells that all of them share are settled, until another wreck rules some out.
 */
final class WreckTracker {
  private final Positions positions;
  private final Consumer<long[]> ruleOut;
  private final long[] hits;
  private final long[] openHits;

  /** For each wreck whose position is not yet known, its possible positions. */
  private final List<List<Integer>> ambiguous = new ArrayList<>();

  /** Positions that a wreck makes impossible for other ships are passed to {@code ruleOut}. */
  WreckTracker(Positions positions, Consumer<long[]> ruleOut) {
    this.positions = positions;
    this.ruleOut = ruleOut;
    hits = positions.noCells();
    openHits = positions.noCells();
  }

  void clear() {
    Arrays.fill(hits, 0);
    Arrays.fill(openHits, 0);
    ambiguous.clear();
  }

  /** The hits that may belong to a ship afloat. */
  long[] openHits() {
    return openHits;
  }

  void hit(int cell) {
    Bits.add(hits, cell);
    Bits.add(openHits, cell);
  }

  /** Records that the ship sank at this cell, in one of the {@code possible} positions. */
  void sunk(int ship, int cell, long[] possible) {
    List<Integer> ways = new ArrayList<>();
    long[] covering = positions.covering(cell);
    int end = Math.ceilDiv(positions.first(ship) + positions.count(ship), Long.SIZE);
    for (int word = positions.first(ship) / Long.SIZE; word < end; word++) {
      for (long bits = covering[word] & possible[word]; bits != 0; bits &= bits - 1) {
        if (Bits.containsAll(hits, positions.mask(Bits.lowest(word, bits)))) {
          ways.add(Bits.lowest(word, bits));
        }
      }
    }
    if (ways.size() == 1 && ambiguous.isEmpty()) {
      Bits.removeAll(openHits, positions.mask(ways.getFirst()));
      ruleOut.accept(positions.conflicts(ways.getFirst()));
    } else {
      settle(ways);
    }
  }

  private void settle(List<Integer> ways) {
    long[] cells = positions.mask(ways.getFirst()).clone();
    long[] conflicts = positions.conflicts(ways.getFirst()).clone();
    for (int way : ways.subList(1, ways.size())) {
      Bits.retainAll(cells, positions.mask(way));
      Bits.retainAll(conflicts, positions.conflicts(way));
    }
    Bits.removeAll(openHits, cells);
    ruleOut.accept(conflicts);
    List<List<Integer>> narrowed = new ArrayList<>();
    for (List<Integer> other : ambiguous) {
      if (other.removeIf(way -> Bits.has(conflicts, way))) {
        narrowed.add(other);
      }
    }
    ambiguous.removeAll(narrowed);
    if (ways.size() > 1) {
      ambiguous.add(ways);
    }
    narrowed.forEach(this::settle);
  }
}
