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
 * Counts the layouts of ships that may overlap. Once the shots are explained, the free ships are
 * independent, so the count is the product of their domains' sizes.
 */
final class OverlapCounter {
  private OverlapCounter() {}

  /**
   * Counts the completions.
   *
   * @throws StepBudget.Exceeded if that is too much work
   */
  static CellCounts of(PartialLayout known, StepBudget budget) {
    return explain(known, budget, 1);
  }

  private static CellCounts explain(PartialLayout partial, StepBudget budget, double share) {
    int cells = partial.positions().rules().board().cells();
    budget.spend(partial.cost() + cells * (30L + 30L * partial.free().count()));
    if (partial.explained()) {
      budget.progress(share);
      return multiply(partial, cells);
    }
    List<PartialLayout.Choice> choices = partial.choices();
    budget.progress(choices.isEmpty() ? share : 0);
    return choices.stream()
        .map(choice -> explain(partial.with(choice), budget, share / choices.size()))
        .reduce(CellCounts::plus)
        .orElseGet(() -> CellCounts.none(cells));
  }

  private static CellCounts multiply(PartialLayout partial, int cells) {
    Positions positions = partial.positions();
    PositionSet[] domains = partial.freeDomains();
    long[] covered = partial.coveredCells();
    BigInteger layouts = avoiding(Bits.empty(positions.limit()), domains);
    List<BigInteger> counts = new ArrayList<>();
    for (int cell = 0; cell < cells; cell++) {
      boolean certain = Bits.has(covered, cell);
      counts.add(certain ? layouts : layouts.subtract(avoiding(positions.covering(cell), domains)));
    }
    return new CellCounts(layouts, counts);
  }

  private static BigInteger avoiding(long[] avoided, PositionSet[] domains) {
    BigInteger ways = BigInteger.ONE;
    for (PositionSet domain : domains) {
      ways = ways.multiply(BigInteger.valueOf(domain.size() - domain.countIn(avoided)));
    }
    return ways;
  }
}
