package fanfold.games.battleship.counting;

import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.CellCounts;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.PositionSet;
import fanfold.games.battleship.layouts.StepBudget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Counts the layouts of ships that may overlap. Once the shots are explained, they just multiply.
 */
final class OverlapCounter {
  private OverlapCounter() {}

  /**
   * Counts the completions.
   *
   * @throws StepBudget.Exceeded if that is too much work
   */
  static CellCounts of(PartialLayout known, StepBudget effort) {
    return explain(known, effort, 1);
  }

  private static CellCounts explain(PartialLayout partial, StepBudget effort, double share) {
    int cells = partial.positions().rules().board().cells();
    effort.spend(partial.cost() + cells * (30L + 30L * partial.free().count()));
    if (partial.explained()) {
      effort.progress(share);
      return multiply(partial, cells);
    }
    List<PartialLayout.Choice> choices = partial.choices();
    effort.progress(choices.isEmpty() ? share : 0);
    return choices.stream()
        .map(choice -> explain(partial.with(choice), effort, share / choices.size()))
        .reduce(CellCounts::plus)
        .orElseGet(() -> CellCounts.none(cells));
  }

  private static CellCounts multiply(PartialLayout partial, int cells) {
    Positions positions = partial.positions();
    PositionSet[] rooms = partial.freeRooms();
    long[] covered = partial.coveredCells();
    BigInteger layouts = avoiding(Bits.none(positions.limit()), rooms);
    List<BigInteger> counts = new ArrayList<>();
    for (int cell = 0; cell < cells; cell++) {
      boolean certain = Bits.has(covered, cell);
      counts.add(certain ? layouts : layouts.subtract(avoiding(positions.covering(cell), rooms)));
    }
    return new CellCounts(layouts, counts);
  }

  private static BigInteger avoiding(long[] avoided, PositionSet[] rooms) {
    BigInteger ways = BigInteger.ONE;
    for (PositionSet room : rooms) {
      ways = ways.multiply(BigInteger.valueOf(room.size() - room.countIn(avoided)));
    }
    return ways;
  }
}
