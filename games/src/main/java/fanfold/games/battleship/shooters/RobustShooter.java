package fanfold.games.battleship.shooters;

import fanfold.core.Draws;
import fanfold.games.battleship.Answer;
import fanfold.games.battleship.Positions;
import fanfold.games.battleship.Rules;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The {@code robust} strategy. It shoots the likeliest cell by its {@link Weights}, and prefers the
 * {@link Diagonals} that the smallest ship afloat must cross.
 *
 * <p>A placer can foresee which cells such a hunt leaves for last. No fleet can exploit a hunt in
 * random order, but such a hunt takes more shots. So the shooter turns to a random order only once
 * the misses so far, plus those expected of a random hunt, reach its <em>patience</em>.
 *
 * <p>A shot depends only on the answers so far and on fresh draws. So it can take over a game at
 * any point, and advises as well as it plays. The constants were tuned by experiment.
 */
public final class RobustShooter implements Shooter {
  /** Just enough noise to break ties. More would waste shots around a hit. */
  private static final float TIE_NOISE = 0.003f;

  private static final int NOISE_OFFSETS = 4096;

  /** The share of the diagonals' cells that a hunt in random order takes to find the last ship. */
  private static final double HUNTED_SHARE = 0.58;

  /** The misses that each ship afloat adds to a hunt in random order. */
  private static final double MISSES_PER_SHIP = 1.5;

  private final HuntStyle style;
  private final WeightedDensity ships;
  private final double patience;

  /** For each shape, the sets of diagonals that it must cross. */
  private final List<List<int[]>> diagonals;

  /** Each shot reads a stretch of these from a random start, which is quicker than drawing them. */
  private final float[] noise;

  /** 1 for a cell that may be shot, and otherwise 0. */
  private final float[] available;

  private final int[] openCells;
  private final float[] score;
  private final float[] ofHitShip;
  private Draws draws = Draws.named("battleship noise");
  private int misses;

  RobustShooter(Positions positions, Weights weights) {
    Rules rules = positions.rules();
    style = HuntStyle.of(rules);
    int[] ofPosition = favouringOpenWater(weights.ofPosition(), style.openWaterPower(), positions);
    ships = new WeightedDensity(positions, ofPosition, weights.ofContact(), style.smallShipPower());
    patience = weights.patience();
    diagonals =
        IntStream.range(0, ships.shapes())
            .map(shape -> Math.min(ships.size(shape), Diagonals.WIDEST_GAP))
            .mapToObj(gap -> Diagonals.apart(gap, rules.board()))
            .toList();
    openCells = rules.openCells();
    score = new float[rules.board().cells()];
    available = new float[score.length];
    ofHitShip = new float[score.length];
    noise = new float[NOISE_OFFSETS + score.length];
    for (int i = 0; i < noise.length; i++) {
      noise[i] = (float) draws.fraction();
    }
  }

  /** The misses of a hunt that is random from the first shot. A training starts from this. */
  public static double usualPatience(Positions positions) {
    int smallest =
        positions.cells(positions.first(positions.largestFirst()[positions.ships() - 1])).length;
    int gap = Math.min(smallest, Diagonals.WIDEST_GAP);
    return missesToCome(positions.ships(), positions.rules().openCells().length / gap);
  }

  @Override
  public void newGame(Draws draws) {
    this.draws = draws;
    ships.newGame();
    misses = 0;
    for (int cell : openCells) {
      available[cell] = 1;
    }
  }

  @Override
  public int aim() {
    ships.chances(ofHitShip, score);
    int smallest = ships.smallestAfloat();
    int[] pattern = bestDiagonals(smallest);
    for (int cell : pattern) {
      score[cell] *= style.onDiagonals();
    }
    int cell = ships.hasOpenHits() ? target() : hunt(smallest, pattern);
    aimAt(cell);
    return cell;
  }

  /** The shot need not be one that it aimed. A sinking must say which shape sank. */
  @Override
  public void observe(int cell, Answer answer) {
    aimAt(cell);
    ships.observe(cell, answer);
    misses += answer.hit() ? 0 : 1;
  }

  /** Keeps it from shooting at a cell that is known to be water. */
  void avoid(int cell) {
    available[cell] = 0;
    ships.observe(cell, Answer.MISS);
  }

  /** Records a shot that has no answer yet. */
  void aimAt(int cell) {
    available[cell] = 0;
    ships.aimAt(cell);
  }

  /**
   * The set of diagonals on which the shape's density is most concentrated. That is usually the set
   * that earlier shots have begun.
   */
  private int[] bestDiagonals(int shape) {
    List<int[]> sets = diagonals.get(shape);
    float[] density = ships.density(shape);
    int[] best = sets.getFirst();
    double most = -1;
    for (int[] set : sets) {
      double squares = 0;
      for (int cell : set) {
        squares += density[cell] * density[cell];
      }
      squares *= 1 + TIE_NOISE * draws.fraction();
      if (squares > most) {
        most = squares;
        best = set;
      }
    }
    return best;
  }

  private int target() {
    for (int cell = 0; cell < score.length; cell++) {
      score[cell] = ofHitShip[cell] + style.searchWeight() * score[cell];
    }
    return highest(TIE_NOISE);
  }

  private int hunt(int smallest, int[] pattern) {
    // Once the fleet's smallest ship has sunk, the rest of the hunt is short in any order.
    if (smallest < ships.shapes() - 1) {
      return highest(style.noise());
    }
    float[] density = ships.density(smallest);
    int left = 0;
    for (int cell : pattern) {
      left += density[cell] > 0 ? 1 : 0;
    }
    if (left == 0 || misses + missesToCome(ships.afloat(), left) < patience) {
      return highest(style.noise());
    }
    int cell;
    do {
      cell = pattern[draws.below(pattern.length)];
    } while (density[cell] == 0);
    return cell;
  }

  /** About how many more misses a hunt in random order would have. */
  private static double missesToCome(int afloat, int cellsLeft) {
    return MISSES_PER_SHIP * afloat + HUNTED_SHARE * cellsLeft;
  }

  private int highest(float noiseShare) {
    int offset = draws.below(NOISE_OFFSETS);
    int best = 0;
    float most = 0;
    for (int cell = 0; cell < score.length; cell++) {
      // The smallest positive float ranks a cell that scores zero above those already shot.
      float value =
          (score[cell] * (1 + noiseShare * noise[offset + cell]) + Float.MIN_NORMAL)
              * available[cell];
      if (value > most) {
        most = value;
        best = cell;
      }
    }
    return best;
  }

  /**
   * Scales each weight by how many positions of its shape cover its cells, compared with the mean.
   */
  private static int[] favouringOpenWater(int[] weights, double power, Positions positions) {
    int[] scaled = weights.clone();
    for (int ship : positions.shapes()) {
      int first = positions.first(ship);
      long[] ofShape = new long[weights.length];
      Arrays.fill(ofShape, first, first + positions.count(ship), 1);
      long[] cover = positions.byCell(ofShape);
      long[] sums =
          IntStream.range(first, first + positions.count(ship))
              .mapToLong(at -> IntStream.of(positions.cells(at)).mapToLong(c -> cover[c]).sum())
              .toArray();
      double mean = Arrays.stream(sums).average().orElseThrow();
      for (int i = 0; i < sums.length; i++) {
        double factor = StrictMath.pow(sums[i] / mean, power);
        scaled[first + i] = Weights.of(factor * weights[first + i] / Weights.USUAL);
      }
    }
    return scaled;
  }
}
