package fanfold.core;

import java.math.BigDecimal;
import java.math.MathContext;

/**
 * The count, sum and sum of squares of some values, all without rounding. They give the mean and
 * the standard deviation, and add up to the same result in any order.
 *
 * <pre>{@code
 * Moments.of(1, 30).plus(Moments.of(0, 70)).mean() // 0.3
 * }</pre>
 *
 * <p>Instances are immutable and thread-safe.
 */
public record Moments(long count, BigDecimal sum, BigDecimal squares) {
  /** The moments of no values. */
  public static final Moments NONE = new Moments(0, BigDecimal.ZERO, BigDecimal.ZERO);

  public Moments {
    if (count < 0) {
      throw new IllegalArgumentException("a count cannot be negative: " + count);
    }
    sum = canonical(sum);
    squares = canonical(squares);
  }

  /** The moments of one finite value that occurred this many times. */
  public static Moments of(double value, long times) {
    BigDecimal exact = new BigDecimal(value);
    BigDecimal sum = exact.multiply(BigDecimal.valueOf(times));
    return new Moments(times, sum, sum.multiply(exact));
  }

  /** The moments of both sets of values together. */
  public Moments plus(Moments other) {
    return new Moments(
        Math.addExact(count, other.count), sum.add(other.sum), squares.add(other.squares));
  }

  /** The mean, or NaN if there were no values. */
  public double mean() {
    return count == 0 ? Double.NaN : divide(sum, BigDecimal.valueOf(count)).doubleValue();
  }

  /**
   * The sample standard deviation, or NaN if there were fewer than two values. It is valid even
   * where the variance would not fit in a double.
   */
  public double deviation() {
    if (count < 2) {
      return Double.NaN;
    }
    BigDecimal n = BigDecimal.valueOf(count);
    return divide(
            squares.multiply(n).subtract(sum.pow(2)).max(BigDecimal.ZERO), n.pow(2).subtract(n))
        .sqrt(MathContext.DECIMAL64)
        .doubleValue();
  }

  private static BigDecimal divide(BigDecimal dividend, BigDecimal divisor) {
    return dividend.divide(divisor, MathContext.DECIMAL128);
  }

  // Normalises the scale, so that equal sums compare and print equally in any order of addition.
  private static BigDecimal canonical(BigDecimal number) {
    BigDecimal stripped = number.scale() == 0 ? number : number.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }

  Moments minus(Moments other) {
    return new Moments(
        count - other.count, sum.subtract(other.sum), squares.subtract(other.squares));
  }
}
