package fanfold.games.sushigo.exhaustive;

import fanfold.core.Moments;
import java.util.List;

/**
 * Rules out orders whose win share is below a bound. An order that is at least as good as the bound
 * is ruled out with no more than the given risk, over all heats together.
 */
final class SequentialTest {
  /** The games that each order plays in each short heat. They add up to 4,096. */
  static final List<Integer> SHORT_HEATS =
      List.of(8, 4, 4, 8, 8, 16, 16, 32, 32, 64, 64, 128, 128, 256, 256, 512, 512, 1024, 1024);

  /** The blocks that each order plays in each long heat. */
  static final List<Integer> LONG_HEATS = List.of(1, 1, 2, 4, 8, 16);

  private static final double SHARE_OF_SHORT_HEATS = 0.9;

  private final double bound;
  private final double risk;
  private final int[] mostLosses = new int[SHORT_HEATS.size()];

  /**
   * Computes the exact distribution of the losses of a surviving order whose win share equals the
   * bound. Each heat cuts off as much of its upper tail as the risk so far allows.
   */
  SequentialTest(double bound, double risk) {
    this.bound = bound;
    this.risk = risk;
    double[] chances = new double[1 + SHORT_HEATS.stream().mapToInt(games -> games).sum()];
    chances[0] = 1;
    int most = 0;
    double spent = 0;
    for (int heat = 0; heat < mostLosses.length; heat++) {
      for (int game = 0; game < SHORT_HEATS.get(heat); game++) {
        for (int losses = ++most; losses > 0; losses--) {
          chances[losses] = chances[losses] * bound + chances[losses - 1] * (1 - bound);
        }
        chances[0] *= bound;
      }
      // Most games are played in the first heats, so those get more of the risk.
      double allowed = risk * SHARE_OF_SHORT_HEATS * Math.sqrt((heat + 1.0) / mostLosses.length);
      while (spent + chances[most] <= allowed) {
        spent += chances[most];
        chances[most--] = 0;
      }
      mostLosses[heat] = most;
    }
  }

  /** The most losses so far with which an order survives a short heat. */
  int mostLosses(int heat) {
    return mostLosses[heat];
  }

  /** Judges the games of the long heats so far, by the Chernoff-Hoeffding bound. */
  boolean survives(Moments shares) {
    double share = Math.max(Double.MIN_NORMAL, shares.mean());
    return share >= bound
        || shares.count()
                * (share * StrictMath.log(share / bound)
                    + (1 - share) * StrictMath.log((1 - share) / (1 - bound)))
            < StrictMath.log(LONG_HEATS.size() / (risk * (1 - SHARE_OF_SHORT_HEATS)));
  }
}
