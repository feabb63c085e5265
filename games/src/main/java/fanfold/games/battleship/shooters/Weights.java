package fanfold.games.battleship.shooters;

import fanfold.games.battleship.Positions;
import java.util.Arrays;

/**
 * What {@code robust} has learnt about placers under one set of rules. {@link WeightsText} writes
 * and reads it. The arrays must not be changed.
 *
 * @param ofPosition how likely it thinks each position, where {@link #USUAL} is the average
 * @param ofContact for each ship, the factor on a position's weight for each side that it shares
 *     with another ship, where {@link #USUAL} changes nothing
 * @param patience the expected misses of a game at which the hunt turns to a random order. See
 *     {@link RobustShooter}.
 */
@SuppressWarnings("ArrayRecordComponent") // Weights are never compared.
public record Weights(int[] ofPosition, int[] ofContact, double patience) {
  public static final int USUAL = 100;

  /** Sums of weights up to this are exact in a float. */
  static final int LARGEST = 100 * USUAL;

  /** A patience so large that the hunt never turns to a random order. */
  public static final double ENDLESS = 2_000;

  /** The weights before any training. */
  public static Weights even(Positions positions) {
    int[] ofPosition = new int[positions.limit()];
    int[] ofContact = new int[positions.ships()];
    Arrays.fill(ofPosition, USUAL);
    Arrays.fill(ofContact, USUAL);
    return new Weights(ofPosition, ofContact, ENDLESS);
  }

  /** The weight for a factor, where 1 is usual. */
  static int of(double factor) {
    return Math.clamp(Math.round(USUAL * factor), 1, LARGEST);
  }
}
