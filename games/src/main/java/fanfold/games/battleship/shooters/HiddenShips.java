package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Bits;
import fanfold.games.battleship.Positions;
import java.util.List;

/**
 * The ships that have not been hit, treated as independent of each other. A rollout updates it with
 * simulated shots.
 */
final class HiddenShips {
  /** A chance this close to zero or to a whole number differs from it only by rounding. */
  private static final double ROUNDING = 1e-9;

  private final Positions positions;
  private final double[] chance;

  /** For each word of a set of positions, the first ship of its shape. */
  private final int[] shapeOf;

  /** Indexed by the first ship of each shape: how many of that shape were hidden at the start. */
  private final int[] ships;

  /** Indexed like {@link #ships}: the expected number that the simulated shots have not found. */
  private final double[] stillHidden;

  private final long[] untouched;
  private final double[] findScore;

  /** Starts from each position's chance of holding a hidden ship. */
  HiddenShips(Positions positions, double[] chance, List<Integer> aimed) {
    this.positions = positions;
    this.chance = chance;
    untouched = Bits.empty(chance.length);
    shapeOf = new int[untouched.length];
    ships = new int[positions.ships()];
    stillHidden = new double[ships.length];
    findScore = new double[positions.rules().board().cells()];
    for (int ship = 0; ship < ships.length; ship++) {
      if (positions.twins(ship).lowest() == ship) {
        addShapeOf(ship);
      }
    }
    aimed.forEach(cell -> findScore[cell] = 0);
  }

  HiddenShips(HiddenShips other) {
    positions = other.positions;
    chance = other.chance;
    shapeOf = other.shapeOf;
    ships = other.ships;
    stillHidden = other.stillHidden.clone();
    untouched = other.untouched.clone();
    findScore = other.findScore.clone();
  }

  /** How many positions they can still be in. */
  int possiblePositions() {
    return Bits.count(untouched);
  }

  /** The size of the smallest hidden ship, or zero if there is none. */
  int smallest() {
    int smallest = 0;
    for (int ship : positions.largestFirst()) {
      smallest = ships[ship] > 0 ? positions.cells(positions.first(ship)).length : smallest;
    }
    return smallest;
  }

  /** The chance that a shot there finds a ship, with small ships counting for more. */
  double findScore(int cell) {
    return findScore[cell] > ROUNDING ? findScore[cell] : 0;
  }

  /** The chance that the simulated shots have found every hidden ship. */
  double allFound() {
    double all = 1;
    for (int ship = 0; ship < ships.length; ship++) {
      for (int twin = 0; twin < ships[ship]; twin++) {
        all *= 1 - stillHidden[ship] / ships[ship];
      }
    }
    return all;
  }

  void simulateShot(int cell) {
    long[] covering = positions.covering(cell);
    for (int word = 0; word < untouched.length; word++) {
      for (long bits = untouched[word] & covering[word]; bits != 0; bits &= bits - 1) {
        int position = Bits.lowest(word, bits);
        count(position, -chance[position]);
      }
      untouched[word] &= ~covering[word];
    }
    findScore[cell] = 0;
  }

  private void addShapeOf(int ship) {
    int end = positions.first(ship) + positions.count(ship);
    for (int position = positions.first(ship); position < end; position++) {
      shapeOf[position / Long.SIZE] = ship;
      if (chance[position] > 0) {
        Bits.add(untouched, position);
        count(position, chance[position]);
      }
    }
    ships[ship] = (int) Math.ceil(stillHidden[ship] - ROUNDING);
  }

  private void count(int position, double change) {
    stillHidden[shapeOf[position / Long.SIZE]] += change;
    int[] cells = positions.cells(position);
    // The last ship to be found sets the length of the game, and that is usually a small one.
    double weighted = change * 3 / cells.length;
    for (int cell : cells) {
      findScore[cell] += weighted;
    }
  }
}
