package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.PositionSet;
import fanfold.games.battleship.layouts.StepBudget;
import java.util.Arrays;

/**
 * Each position's approximate chance after some shots, given a uniform prior over layouts.
 *
 * <p>It enumerates every way to explain the shots. For the ships that are then still free, it
 * treats the conflicts of each pair as independent of the other pairs. That is exact for two free
 * ships, close for more, and a thousand times cheaper than an exact count of five.
 */
final class Posterior {
  private final Positions positions;
  private final StepBudget budget;
  private final double[] onHits;
  private final double[] hidden;
  private double total;

  private Posterior(Positions positions, StepBudget budget) {
    this.positions = positions;
    this.budget = budget;
    onHits = new double[positions.limit()];
    hidden = new double[positions.limit()];
  }

  /**
   * Computes the posterior over the completions of a partial layout.
   *
   * @throws StepBudget.Exceeded if that is too much work
   */
  static Posterior of(PartialLayout known, StepBudget budget) {
    Posterior posterior = new Posterior(known.positions(), budget);
    posterior.explain(known, 1);
    for (int position = 0; position < posterior.hidden.length; position++) {
      posterior.onHits[position] /= posterior.total;
      posterior.hidden[position] /= posterior.total;
    }
    return posterior;
  }

  /** For each position, the chance that a ship that has been hit lies there. */
  double[] onHits() {
    return onHits;
  }

  /** For each position, the chance that a ship that has not been hit lies there. */
  double[] hidden() {
    return hidden;
  }

  private void explain(PartialLayout partial, double multiplicity) {
    budget.spend(partial.cost());
    if (partial.explained()) {
      weighFreeShips(partial.freeDomains(), multiplicity);
      return;
    }
    for (PartialLayout.Choice choice : partial.choices()) {
      double before = total;
      explain(partial.with(choice), multiplicity * choice.ships().count());
      onHits[choice.position()] += total - before;
    }
  }

  private void weighFreeShips(PositionSet[] domains, double multiplicity) {
    int[][] open = Arrays.stream(domains).map(PositionSet::toArray).toArray(int[][]::new);
    double[][] weights = new double[domains.length][];
    double layouts = multiplicity;
    for (int ship = 0; ship < domains.length; ship++) {
      weights[ship] = new double[open[ship].length];
      Arrays.fill(weights[ship], 1);
      layouts *= open[ship].length;
    }
    for (int ship = 0; ship < domains.length && layouts > 0; ship++) {
      for (int other = 0; other < domains.length; other++) {
        if (other != ship) {
          double clear = weighByCompatibility(open[ship], weights[ship], domains[other]);
          layouts *= other > ship ? clear : 1;
        }
      }
    }
    total += layouts;
    for (int ship = 0; ship < domains.length && layouts > 0; ship++) {
      double sum = 0;
      for (double weight : weights[ship]) {
        sum += weight;
      }
      for (int i = 0; i < open[ship].length && sum > 0; i++) {
        hidden[open[ship][i]] += weights[ship][i] * (layouts / sum);
      }
    }
  }

  /**
   * Multiplies each position's weight by the share of the other ship's domain that does not
   * conflict with it, and returns the mean share.
   */
  private double weighByCompatibility(int[] open, double[] weights, PositionSet domain) {
    budget.spend(open.length * (3L + domain.words() + positions.conflictsCost()));
    double each = 1.0 / domain.size();
    int size = domain.size();
    long left = 0;
    for (int i = 0; i < open.length; i++) {
      int clear = size - domain.countIn(positions.conflicts(open[i]));
      weights[i] *= clear * each;
      left += clear;
    }
    return left * each / open.length;
  }
}
