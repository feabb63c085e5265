package fanfold.games.battleship.counting;

import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.PositionSet;
import fanfold.games.battleship.layouts.StepBudget;
import fanfold.games.battleship.layouts.Symmetry;
import java.util.List;

/**
 * Sums the chances of all layouts under sequential placement, for two or more ships that do not
 * overlap. A layout's weight is the product, over its ships in order, of one over the number of
 * positions that were legal for the ship. Dead ends get no weight, which has the same effect as
 * restarting the fleet.
 */
final class SequentialCounter {
  /**
   * The board when it is one ship's turn to be placed.
   *
   * @param legal where the rules let each ship lie, which sets the weights
   * @param possible where the shots also let it lie
   * @param multiplicity how many symmetric stages this one represents; the weight includes it
   */
  @SuppressWarnings("ArrayRecordComponent") // Stages are never compared.
  private record Stage(
      int ship,
      PositionSet[] legal,
      PositionSet[] possible,
      long[] openHits,
      double weight,
      int multiplicity) {}

  /** A chance this close to 1 differs from it only by rounding. */
  private static final double ROUNDING = 1e-11;

  private final Positions positions;
  private final StepBudget budget;
  private final int last;
  private final int[] areaFrom;
  private final double[] byPosition;
  private final double[] withheld;
  private final int[] listed;
  private double weight;
  private long layouts;

  private SequentialCounter(Positions positions, StepBudget budget) {
    this.positions = positions;
    this.budget = budget;
    last = positions.ships() - 1;
    areaFrom = new int[last + 2];
    for (int ship = last; ship >= 0; ship--) {
      areaFrom[ship] = areaFrom[ship + 1] + positions.cells(positions.first(ship)).length;
    }
    byPosition = new double[positions.limit()];
    withheld = new double[positions.limit()];
    listed = new int[positions.limit()];
  }

  /**
   * Sums the weights of the completions.
   *
   * @throws StepBudget.Exceeded if that is too much work
   */
  static SequentialCounter of(PartialLayout known, Symmetry symmetry, StepBudget budget) {
    SequentialCounter count = new SequentialCounter(known.positions(), budget);
    List<PartialLayout> partials = known.withWrecksPlaced(budget);
    partials.forEach(partial -> count.start(partial, symmetry, 1.0 / partials.size()));
    return count;
  }

  long layouts() {
    return layouts;
  }

  /** Each cell's chance, if there is any layout. */
  double[] chances(Symmetry symmetry) {
    double[] chances = positions.byCell(byPosition);
    for (List<Integer> group : symmetry.groups(chances.length)) {
      double mean = group.stream().mapToDouble(cell -> chances[cell]).average().orElseThrow();
      double chance = mean / weight > 1 - ROUNDING ? 1 : mean / weight;
      group.forEach(cell -> chances[cell] = chance);
    }
    return chances;
  }

  private void start(PartialLayout partial, Symmetry symmetry, double share) {
    int[] layout = partial.layout();
    PositionSet[] legal = new PositionSet[last + 1];
    PositionSet[] possible = new PositionSet[last + 1];
    for (int ship = 0; ship <= last; ship++) {
      int wreck = layout[ship];
      legal[ship] = PositionSet.of(positions, ship);
      possible[ship] =
          wreck == PartialLayout.FREE ? partial.domain(ship) : legal[ship].where(p -> p == wreck);
    }
    Stage empty = new Stage(0, legal, possible, partial.openHits(), 1, 1);
    if (symmetry == Symmetry.NONE || last == 1) {
      extend(empty, share);
      return;
    }
    List<Symmetry.Orbit> orbits = symmetry.orbits(possible[0], positions);
    for (Symmetry.Orbit orbit : orbits) {
      place(empty, orbit.position(), orbit.size(), share / orbits.size());
    }
  }

  private void extend(Stage stage, double share) {
    int[] domain = canCoverHits(stage) ? stage.possible[stage.ship].toArray() : new int[0];
    if (domain.length == 0) {
      budget.progress(share);
    } else if (stage.ship == last - 1) {
      placeLastTwo(stage, domain);
      budget.progress(share);
    } else {
      for (int position : domain) {
        place(stage, position, 1, share / domain.length);
      }
    }
  }

  private boolean canCoverHits(Stage stage) {
    int[] hits = Bits.toArray(stage.openHits);
    for (int hit : hits) {
      int ways = 0;
      for (int ship = stage.ship; ship <= last; ship++) {
        ways += stage.possible[ship].countIn(positions.covering(hit));
      }
      if (ways == 0) {
        return false;
      }
    }
    return hits.length <= areaFrom[stage.ship];
  }

  private void place(Stage stage, int position, int multiplicity, double share) {
    long[] conflicts = positions.conflicts(position);
    PositionSet[] legal = new PositionSet[last + 1];
    PositionSet[] possible = new PositionSet[last + 1];
    for (int later = stage.ship + 1; later <= last; later++) {
      legal[later] = stage.legal[later].without(conflicts);
      possible[later] = stage.possible[later].without(conflicts);
      budget.spend(60 + 4L * legal[later].words());
    }
    long[] openHits = Bits.minus(stage.openHits, positions.mask(position));
    double reached = stage.weight * multiplicity / stage.legal[stage.ship].size();
    double before = weight;
    extend(
        new Stage(
            stage.ship + 1, legal, possible, openHits, reached, stage.multiplicity * multiplicity),
        share);
    byPosition[position] += weight - before;
  }

  /**
   * Places the last two ships. Where the last ship need not cover a hit, its whole domain gets the
   * weight once, at the end, and the weight is subtracted from the few positions that conflict.
   */
  private void placeLastTwo(Stage stage, int[] domain) {
    PositionSet legal = stage.legal[last];
    PositionSet possible = stage.possible[last];
    int legalCount = legal.size();
    int[] lastDomain = possible.toArray();
    int[] onHits = onHits(possible, stage.openHits);
    double reached = stage.weight / stage.legal[last - 1].size();
    double forWholeDomain = 0;
    double found = 0;
    budget.spend(
        domain.length
            * (12L + 3L * legal.words() + 2L * onHits.length + positions.conflictsCost()));
    for (int position : domain) {
      long[] conflicts = positions.conflicts(position);
      double each = reached / Math.max(1, legalCount - legal.countIn(conflicts));
      int ways = 0;
      if (Bits.containsAll(positions.mask(position), stage.openHits)) {
        int lost = possible.listIn(conflicts, listed);
        for (int i = 0; i < lost; i++) {
          withheld[listed[i]] += each;
        }
        forWholeDomain += each;
        ways = lastDomain.length - lost;
      } else {
        for (int other : onHits) {
          if (!Bits.has(conflicts, other) && cover(position, other, stage.openHits)) {
            byPosition[other] += each;
            ways++;
          }
        }
      }
      byPosition[position] += each * ways;
      found += each * ways;
      layouts += (long) stage.multiplicity * ways;
    }
    weight += found;
    for (int position : lastDomain) {
      byPosition[position] += forWholeDomain - withheld[position];
      withheld[position] = 0;
    }
  }

  private int[] onHits(PositionSet domain, long[] hits) {
    long[] covering = Bits.empty(positions.limit());
    for (int hit : Bits.toArray(hits)) {
      Bits.addAll(covering, positions.covering(hit));
    }
    return domain.within(covering).toArray();
  }

  private boolean cover(int position, int other, long[] hits) {
    return Bits.countCommon(hits, positions.mask(position))
            + Bits.countCommon(hits, positions.mask(other))
        == Bits.count(hits);
  }
}
