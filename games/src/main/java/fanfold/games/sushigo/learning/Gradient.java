package fanfold.games.sushigo.learning;

import java.util.Arrays;

/**
 * Adds up the policy gradient of REINFORCE (Williams, 1992), in whole numbers so that it merges
 * exactly. A seat's choices are noted during a game, and credited once their reward is known.
 */
public final class Gradient {
  /** The fixed-point value of a probability of 1. */
  public static final int CERTAIN = 1 << 10;

  private final long[] sums;
  private int[] features = new int[1024];
  private int[] surprises = new int[1024];
  private int noted;

  /** Several seats may add to the same sums. */
  public Gradient(long[] sums) {
    this.sums = sums;
  }

  /**
   * Notes a feature of one option.
   *
   * @param surprise {@link #CERTAIN} if the option was chosen, minus its chance of being chosen
   */
  public void note(int feature, int surprise) {
    if (noted == features.length) {
      features = Arrays.copyOf(features, 2 * noted);
      surprises = Arrays.copyOf(surprises, 2 * noted);
    }
    features[noted] = feature;
    surprises[noted++] = surprise;
  }

  /** How many notes there are since the last {@link #clear}. */
  public int size() {
    return noted;
  }

  public void credit(int fromNote, int toNote, int reward) {
    for (int i = fromNote; i < toNote; i++) {
      sums[features[i]] += (long) surprises[i] * reward;
    }
  }

  public void clear() {
    noted = 0;
  }
}
