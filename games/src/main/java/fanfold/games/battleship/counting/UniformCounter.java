package fanfold.games.battleship.counting;

import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.CellCounts;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.PositionSet;
import fanfold.games.battleship.layouts.StepBudget;
import fanfold.games.battleship.layouts.Symmetry;
import java.util.List;

/**
 * Counts the layouts of ships that do not overlap, by backtracking. It enumerates the ways to
 * explain the shots and the positions of all free ships but three, and leaves those three to {@link
 * InclusionExclusion}.
 */
final class UniformCounter {
  private final Positions positions;
  private final StepBudget budget;
  private final long[] byPosition;
  private final InclusionExclusion lastShips;
  private long layouts;

  private UniformCounter(Positions positions, StepBudget budget) {
    this.positions = positions;
    this.budget = budget;
    byPosition = new long[positions.limit()];
    lastShips = new InclusionExclusion(positions, byPosition, budget);
  }

  /**
   * Counts the completions.
   *
   * @throws StepBudget.Exceeded if that is too much work
   * @throws ArithmeticException if there are more than a {@code long} holds
   */
  static CellCounts of(PartialLayout known, Symmetry symmetry, StepBudget budget) {
    UniformCounter count = new UniformCounter(known.positions(), budget);
    count.explain(known, symmetry, 1, 1);
    return CellCounts.of(count.layouts, known.positions().byCell(count.byPosition))
        .symmetrized(symmetry);
  }

  // In the methods below, each layout found counts `multiplicity` times, and `share` is the call's
  // share of the whole search, for progress reports.

  private void explain(PartialLayout partial, Symmetry symmetry, long multiplicity, double share) {
    budget.spend(partial.cost());
    if (partial.explained()) {
      start(partial.freeDomains(), symmetry, multiplicity, share);
      return;
    }
    List<PartialLayout.Choice> choices = partial.choices();
    budget.progress(choices.isEmpty() ? share : 0);
    for (PartialLayout.Choice choice : choices) {
      long before = layouts;
      long named = Math.multiplyExact(multiplicity, choice.ships().count());
      explain(partial.with(choice), Symmetry.NONE, named, share / choices.size());
      byPosition[choice.position()] += layouts - before;
    }
  }

  private void start(PositionSet[] domains, Symmetry symmetry, long multiplicity, double share) {
    if (symmetry == Symmetry.NONE || domains.length <= InclusionExclusion.MAX_SHIPS) {
      loop(domains, multiplicity, share);
      return;
    }
    List<Symmetry.Orbit> orbits = symmetry.orbits(domains[0], positions);
    for (Symmetry.Orbit orbit : orbits) {
      place(domains, orbit.position(), 0, multiplicity * orbit.size(), share / orbits.size());
    }
  }

  private void loop(PositionSet[] domains, long multiplicity, double share) {
    if (domains.length <= InclusionExclusion.MAX_SHIPS) {
      layouts =
          Math.addExact(
              layouts, Math.multiplyExact(multiplicity, lastShips.count(domains, multiplicity)));
      budget.progress(share);
      return;
    }
    int twins = 0;
    while (twins + 1 < domains.length && domains[twins + 1].sameAs(domains[0])) {
      twins++;
    }
    int[] domain = domains[0].toArray();
    budget.progress(domain.length == 0 ? share : 0);
    for (int i = 0; i < domain.length; i++) {
      // Twins are enumerated in ascending positions only, so low positions take more of the work.
      double part = shareLeft(i, domain.length, twins) - shareLeft(i + 1, domain.length, twins);
      place(domains, domain[i], twins, Math.multiplyExact(multiplicity, twins + 1), share * part);
    }
  }

  private static double shareLeft(int done, int of, int twins) {
    return StrictMath.pow(1 - (double) done / of, twins + 1);
  }

  /** Places the first ship, and restricts the next {@code twins} ships to higher positions. */
  private void place(
      PositionSet[] domains, int position, int twins, long multiplicity, double share) {
    budget.spend(100 + domains.length * (20L + domains[0].words()));
    PositionSet[] others = new PositionSet[domains.length - 1];
    for (int i = 0; i < others.length; i++) {
      PositionSet domain = domains[i + 1].without(positions.conflicts(position));
      others[i] = i < twins ? domain.after(position) : domain;
      if (others[i].size() == 0) {
        budget.progress(share);
        return;
      }
    }
    long before = layouts;
    loop(others, multiplicity, share);
    byPosition[position] += layouts - before;
  }
}
