package fanfold.games.battleship.sampling;

import fanfold.core.Draws;
import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Placement;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.PartialLayout;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Deals under any rules, by rejection sampling from all of a ship's positions. On a conflict,
 * sequential placement draws that ship again, and uniform placement restarts the fleet.
 */
final class RejectionDealer implements RestartingDealer {
  /** After this many conflicts, the ship's legal positions are listed, since there may be none. */
  static final int TRIES = 24;

  private final Positions positions;
  private final boolean sequential;
  private final int[] order;
  private final long[] closed;
  private final int[] legal;
  private long tests;

  RejectionDealer(Positions positions) {
    this.positions = positions;
    sequential = positions.rules().placement() == Placement.SEQUENTIAL;
    // The order cannot matter to uniform placement, and large ships find a conflict soonest.
    order = sequential ? IntStream.range(0, positions.ships()).toArray() : positions.largestFirst();
    closed = positions.noCells();
    legal = new int[positions.limit()];
  }

  @Override
  public boolean attempt(Draws draws, int[] layout) {
    Arrays.fill(closed, 0);
    for (int ship : order) {
      int position = sequential ? drawUntilLegal(ship, draws) : drawOnce(ship, draws);
      if (position == PartialLayout.FREE) {
        return false;
      }
      layout[ship] = position;
      Bits.addAll(closed, positions.halo(position));
    }
    return true;
  }

  /** How many positions it has tested so far. */
  long tests() {
    return tests;
  }

  /**
   * One of the ship's positions that avoid the cells, or {@link PartialLayout#FREE} at a dead end.
   */
  int drawFromList(int ship, long[] avoided, Draws draws) {
    int found = 0;
    for (int i = 0; i < positions.count(ship); i++) {
      if (!Bits.intersects(avoided, positions.mask(positions.first(ship) + i))) {
        legal[found++] = positions.first(ship) + i;
      }
    }
    tests += positions.count(ship) / 4;
    return found == 0 ? PartialLayout.FREE : legal[draws.below(found)];
  }

  private int drawUntilLegal(int ship, Draws draws) {
    for (int tries = 0; tries < TRIES; tries++) {
      int position = drawOnce(ship, draws);
      if (position != PartialLayout.FREE) {
        return position;
      }
    }
    return drawFromList(ship, closed, draws);
  }

  private int drawOnce(int ship, Draws draws) {
    tests++;
    int position = positions.first(ship) + draws.below(positions.count(ship));
    return Bits.intersects(closed, positions.mask(position)) ? PartialLayout.FREE : position;
  }
}
