package fanfold.games.battleship.layouts;

import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Counts the layouts of ships that may overlap. Once the shots are explained, they just multiply.
 */
final class OverlapCount {
  private OverlapCount() {}

  /**
   * Counts the completions.
   *
   * @throws Effort.Exceeded if that is too much work
   */
  static Census of(Partial known, Effort effort) {
    return explain(known, effort, 1);
  }

  private static Census explain(Partial partial, Effort effort, double share) {
    int cells = partial.positions().rules().board().cells();
    effort.spend(partial.cost() + cells * (30L + 30L * partial.free().count()));
    if (partial.explained()) {
      effort.progress(share);
      return multiply(partial, cells);
    }
    List<Partial.Choice> choices = partial.choices();
    effort.progress(choices.isEmpty() ? share : 0);
    return choices.stream()
        .map(choice -> explain(partial.with(choice), effort, share / choices.size()))
        .reduce(Census::plus)
        .orElseGet(() -> Census.none(cells));
  }

  private static Census multiply(Partial partial, int cells) {
    Positions positions = partial.positions();
    Room[] rooms = partial.freeRooms();
    long[] covered = partial.coveredCells();
    BigInteger layouts = avoiding(Bits.none(positions.limit()), rooms);
    List<BigInteger> counts = new ArrayList<>();
    for (int cell = 0; cell < cells; cell++) {
      boolean certain = Bits.has(covered, cell);
      counts.add(certain ? layouts : layouts.subtract(avoiding(positions.covering(cell), rooms)));
    }
    return new Census(layouts, counts);
  }

  private static BigInteger avoiding(long[] avoided, Room[] rooms) {
    BigInteger ways = BigInteger.ONE;
    for (Room room : rooms) {
      ways = ways.multiply(BigInteger.valueOf(room.size() - room.countIn(avoided)));
    }
    return ways;
  }
}
