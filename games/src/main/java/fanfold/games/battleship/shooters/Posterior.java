package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Positions;
import fanfold.games.battleship.layouts.PartialLayout;
import fanfold.games.battleship.layouts.PositionSet;
import fanfold.games.battleship.layouts.StepBudget;
import java.util.Arrays;

/**
 * Each position's chance after some shots, if all layouts were equally likely before them.
 *
 * <p>It goes through every way to explain the shots. For the ships that are then still free, it
 * takes the conflicts of each pair as independent of the others. That is exact for two free ships,
 * close for more, and a thousand times cheaper than counting five.
 */
final class Posterior {
  private final Positions positions;
  private final StepBudget effort;
  private final double[] onHits;
  private final double[] hidden;
  private double total;

  private Posterior(Positions positions, StepBudget effort) {
    this.positions = positions;
    this.effort = effort;
    onHits = new double[positions.limit()];
    hidden = new double[positions.limit()];
  }

  /**
   * Weighs the completions.
   *
   * @throws StepBudget.Exceeded if that is too much work
   */
  static Posterior of(PartialLayout known, StepBudget effort) {
    Posterior posterior = new Posterior(known.positions(), effort);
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

  private void explain(PartialLayout partial, double times) {
    effort.spend(partial.cost());
    if (partial.explained()) {
      weighFreeShips(partial.freeRooms(), times);
      return;
    }
    for (PartialLayout.Choice choice : partial.choices()) {
      double before = total;
      explain(partial.with(choice), times * choice.ships().count());
      onHits[choice.position()] += total - before;
    }
  }

  private void weighFreeShips(PositionSet[] rooms, double times) {
    int[][] open = Arrays.stream(rooms).map(PositionSet::toArray).toArray(int[][]::new);
    double[][] weights = new double[rooms.length][];
    double layouts = times;
    for (int ship = 0; ship < rooms.length; ship++) {
      weights[ship] = new double[open[ship].length];
      Arrays.fill(weights[ship], 1);
      layouts *= open[ship].length;
    }
    for (int ship = 0; ship < rooms.length && layouts > 0; ship++) {
      for (int other = 0; other < rooms.length; other++) {
        if (other != ship) {
          double clear = leaveRoom(open[ship], weights[ship], rooms[other]);
          layouts *= other > ship ? clear : 1;
        }
      }
    }
    total += layouts;
    for (int ship = 0; ship < rooms.length && layouts > 0; ship++) {
      double sum = 0;
      for (double weight : weights[ship]) {
        sum += weight;
      }
      for (int i = 0; i < open[ship].length && sum > 0; i++) {
        hidden[open[ship][i]] += weights[ship][i] * (layouts / sum);
      }
    }
  }

  /** Weighs each position by the share of the room that it leaves, and gives the mean share. */
  private double leaveRoom(int[] open, double[] weights, PositionSet room) {
    effort.spend(open.length * (3L + room.words() + positions.conflictsCost()));
    double each = 1.0 / room.size();
    int size = room.size();
    long left = 0;
    for (int i = 0; i < open.length; i++) {
      int clear = size - room.countIn(positions.conflicts(open[i]));
      weights[i] *= clear * each;
      left += clear;
    }
    return left * each / open.length;
  }
}
