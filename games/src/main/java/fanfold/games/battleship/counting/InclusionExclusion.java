package fanfold.games.battleship.counting;

import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.PositionSet;
import fanfold.games.battleship.layouts.StepBudget;

/**
 * Counts the layouts of up to three ships by the inclusion-exclusion principle. It visits only the
 * pairs of positions that conflict, which are far fewer than those that do not.
 */
final class InclusionExclusion {
  static final int MAX_SHIPS = 3;

  private final Positions positions;
  private final long[] byPosition;
  private final StepBudget budget;

  /** For each position of the other ship, how many positions of the last ship are compatible. */
  private final int[] leavesLast;

  /** For each position of the last ship, how many positions of the other ship are compatible. */
  private final int[] leavesOther;

  /** For a position of the last ship: twice the pairs of the first two that it rules out. */
  private final int[] rulesOut;

  /** A copy of {@link Positions#conflicts}, which saves a call in the innermost loop. */
  private final long[][] conflictsOf;

  private final int[] neighbours;

  /** Counts will be added to {@code byPosition}. */
  InclusionExclusion(Positions positions, long[] byPosition, StepBudget budget) {
    this.positions = positions;
    this.byPosition = byPosition;
    this.budget = budget;
    leavesLast = new int[positions.limit()];
    leavesOther = new int[positions.limit()];
    rulesOut = new int[positions.limit()];
    conflictsOf = new long[positions.limit()][];
    neighbours = new int[positions.limit()];
  }

  /**
   * Returns the number of layouts. Each adds {@code multiplicity} to the positions that it uses.
   */
  long count(PositionSet[] domains, long multiplicity) {
    return switch (domains.length) {
      case 0 -> 1;
      case 1 -> countOne(domains[0], multiplicity);
      case 2 -> countTwo(domains[0], domains[1], multiplicity);
      default -> countThree(domains[0], domains[1], domains[2], multiplicity);
    };
  }

  private long countOne(PositionSet domain, long multiplicity) {
    for (int position : domain.toArray()) {
      byPosition[position] += multiplicity;
    }
    return domain.size();
  }

  private long countTwo(PositionSet other, PositionSet last, long multiplicity) {
    int[] others = other.toArray();
    int[] lasts = last.toArray();
    long pairs = countCompatible(others, last, leavesLast);
    countCompatible(lasts, other, leavesOther);
    for (int position : others) {
      byPosition[position] += multiplicity * leavesLast[position];
    }
    for (int position : lasts) {
      byPosition[position] += multiplicity * leavesOther[position];
    }
    return pairs;
  }

  private long countThree(
      PositionSet first, PositionSet second, PositionSet last, long multiplicity) {
    int[] lasts = last.toArray();
    boolean twins = first.sameAs(second);
    long pairs = countOneOfThree(first, second, last, twins ? 2 * multiplicity : multiplicity);
    if (!twins) {
      countOneOfThree(second, first, last, multiplicity);
    }
    long layouts = 0;
    for (int position : lasts) {
      long ways = pairs - (twins ? rulesOut[position] : rulesOut[position] / 2);
      rulesOut[position] = 0;
      byPosition[position] += multiplicity * ways;
      layouts += ways;
    }
    return layouts;
  }

  /**
   * For each position of one ship, counts the compatible pairs of positions of the other two. That
   * is all their pairs, minus those whose other ship conflicts with it, minus those where only the
   * last ship does. The last ship's counts need the same conflicts, so they are accumulated in
   * {@link #rulesOut} on the way.
   *
   * @return how many pairs this ship and the other can form
   */
  private long countOneOfThree(
      PositionSet ship, PositionSet other, PositionSet last, long multiplicity) {
    long allPairs = countCompatible(other.toArray(), last, leavesLast);
    countCompatible(last.toArray(), other, leavesOther);
    int otherSize = other.size();
    long ownPairs = 0;
    long visited = 0;
    for (int position : ship.toArray()) {
      long[] conflicts = positions.conflicts(position);
      long ways = allPairs;
      int taken = other.listIn(conflicts, neighbours);
      for (int i = 0; i < taken; i++) {
        ways -= leavesLast[neighbours[i]];
      }
      int lost = last.listIn(conflicts, neighbours);
      for (int i = 0; i < lost; i++) {
        int leftByBoth = leavesOther[neighbours[i]] - taken;
        ways -= leftByBoth;
        rulesOut[neighbours[i]] += leftByBoth + otherSize - taken;
      }
      // Positions that both ships rule out were subtracted twice, so correct for that.
      ways -= other.countConflictsIn(conflicts, neighbours, lost, conflictsOf, rulesOut);
      byPosition[position] += multiplicity * ways;
      ownPairs += otherSize - taken;
      visited += 5 + taken + 2L * lost + 3L * other.words();
    }
    budget.spend(3 * visited + ship.size() * positions.conflictsCost());
    return ownPairs;
  }

  /**
   * For each open position, stores in {@code leaves} how many positions of the domain are
   * compatible with it. Returns their sum.
   */
  private long countCompatible(int[] open, PositionSet domain, int[] leaves) {
    budget.spend(open.length * (4L + domain.words() + positions.conflictsCost()));
    int size = domain.size();
    long pairs = 0;
    for (int position : open) {
      conflictsOf[position] = positions.conflicts(position);
      leaves[position] = size - domain.countIn(conflictsOf[position]);
      pairs += leaves[position];
    }
    return pairs;
  }
}
