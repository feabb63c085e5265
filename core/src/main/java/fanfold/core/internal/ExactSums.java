package fanfold.core.internal;

import fanfold.core.Moments;
import fanfold.core.Tally;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;

/**
 * Adds up finite doubles and their squares with no rounding, in two fixed-point numbers wide enough
 * for any of them. Each {@code long} stands for 32 bits and has room for carries (the "small
 * superaccumulator" of Neal, "Fast Exact Summation Using Small and Large Superaccumulators", 2015).
 */
public final class ExactSums {
  private static final int FRACTION_BITS = 52;
  private static final int BITS_AFTER_POINT = 1074;
  private static final int LIMBS = 67;
  private static final long LIMB = 0xFFFF_FFFFL;

  // Far fewer than the 2^30 values that could overflow a limb.
  private static final int VALUES_BETWEEN_CARRIES = 1 << 20;

  private final long[] sum = new long[LIMBS];
  private final long[] squares = new long[2 * LIMBS];
  private Moments carried = Moments.NONE;
  private int pending;
  private long nonzero;

  public void add(double value) {
    if (value != 0) {
      long bits = Double.doubleToRawLongBits(Math.abs(value));
      int shift = Math.max(0, (int) (bits >>> FRACTION_BITS) - 1);
      long digits = bits - ((long) shift << FRACTION_BITS);
      addAt(sum, shift, digits, value < 0 ? -1 : 1);
      addAt(squares, 2 * shift, digits * digits, 1);
      addAt(squares, 2 * shift + Long.SIZE, Math.multiplyHigh(digits, digits), 1);
      nonzero++;
    }
    if (++pending == VALUES_BETWEEN_CARRIES) {
      carry();
    }
  }

  public Tally addTo(Tally tally, String name) {
    carry();
    return tally.withMoments(name, carried).withCounts(Tally.nonzero(name), nonzero);
  }

  private void carry() {
    carried =
        carried.plus(
            new Moments(
                pending, drain(sum, BITS_AFTER_POINT), drain(squares, 2 * BITS_AFTER_POINT)));
    pending = 0;
  }

  private static void addAt(long[] limbs, int bit, long unsigned, int sign) {
    int limb = bit / Integer.SIZE;
    int offset = bit % Integer.SIZE;
    long above = unsigned >>> (Integer.SIZE - offset);
    limbs[limb] += sign * ((unsigned << offset) & LIMB);
    limbs[limb + 1] += sign * (above & LIMB);
    limbs[limb + 2] += sign * (above >>> Integer.SIZE);
  }

  /** Returns the limbs' value, and resets them to zero. */
  private static BigDecimal drain(long[] limbs, int bitsAfterPoint) {
    BigInteger whole = BigInteger.ZERO;
    for (int i = limbs.length - 1; i >= 0; i--) {
      whole = whole.shiftLeft(Integer.SIZE).add(BigInteger.valueOf(limbs[i]));
    }
    Arrays.fill(limbs, 0);
    int trailingZeros = whole.signum() == 0 ? bitsAfterPoint : whole.getLowestSetBit();
    int places = Math.max(0, bitsAfterPoint - trailingZeros);
    // Dividing by 2^n is multiplying by 5^n and moving the point n places.
    return new BigDecimal(
        whole.shiftRight(bitsAfterPoint - places).multiply(BigInteger.valueOf(5).pow(places)),
        places);
  }
}
