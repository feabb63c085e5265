package fanfold.games.battleship.sampling;

import fanfold.core.Draws;
import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Placement;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.PositionSet;
import java.util.List;

/**
 * Draws layouts that agree with the shots, by sequential importance sampling. Rejection sampling
 * would almost never produce one, so it builds each layout around the hits. The weight is the
 * layout's chance under the placement model divided by its chance of being built here.
 */
final class ImportanceSampler {
  /** The cells of a sampled layout, and its weight. A dead end has weight zero. */
  @SuppressWarnings("ArrayRecordComponent") // Samples are never compared.
  record Sample(int[] cells, double weight) {}

  private final PartialLayout known;
  private final Positions positions;

  /** About how much likelier a position becomes with each open hit that it explains. */
  private final double oddsPerHit;

  ImportanceSampler(PartialLayout known) {
    this.known = known;
    positions = known.positions();
    Rules rules = positions.rules();
    oddsPerHit = 1 + (double) rules.openCells().length / rules.fleet().area();
  }

  Sample sample(Draws draws) {
    PartialLayout partial = known;
    double weight = 1;
    while (!partial.explained()) {
      List<PartialLayout.Choice> choices = partial.choices();
      if (choices.isEmpty()) {
        return new Sample(new int[0], 0);
      }
      double[] odds = odds(choices, partial.openHits());
      double total = 0;
      for (double each : odds) {
        total += each;
      }
      int picked = pick(odds, total * draws.fraction());
      int[] twins = choices.get(picked).ships().toArray();
      weight *= total / odds[picked] * twins.length;
      partial = partial.with(twins[draws.below(twins.length)], choices.get(picked).position());
    }
    for (int ship : positions.largestFirst()) {
      if (partial.free().has(ship)) {
        PositionSet domain = partial.domain(ship);
        if (domain.size() == 0) {
          return new Sample(new int[0], 0);
        }
        weight *= domain.size();
        partial = partial.with(ship, domain.get(draws.below(domain.size())));
      }
    }
    return new Sample(Bits.toArray(partial.coveredCells()), weight * prior(partial.layout()));
  }

  private double[] odds(List<PartialLayout.Choice> choices, long[] openHits) {
    double[] odds = new double[choices.size()];
    for (int i = 0; i < odds.length; i++) {
      PartialLayout.Choice choice = choices.get(i);
      odds[i] = (double) choice.ships().count() / positions.count(choice.ships().lowest());
      for (int hits = Bits.countCommon(openHits, positions.mask(choice.position()));
          hits > 0;
          hits--) {
        odds[i] *= oddsPerHit;
      }
    }
    return odds;
  }

  private static int pick(double[] odds, double threshold) {
    int picked = 0;
    for (double passed = odds[0]; passed <= threshold && picked + 1 < odds.length; ) {
      passed += odds[++picked];
    }
    return picked;
  }

  /** The chance that one try at placing the fleet gives this layout. */
  private double prior(int[] layout) {
    boolean sequential = positions.rules().placement() == Placement.SEQUENTIAL;
    long[] taken = Bits.empty(positions.limit());
    double chance = 1;
    for (int ship = 0; ship < layout.length; ship++) {
      chance /= positions.count(ship) - PositionSet.of(positions, ship).countIn(taken);
      if (sequential) {
        Bits.addAll(taken, positions.conflicts(layout[ship]));
      }
    }
    return chance;
  }
}
