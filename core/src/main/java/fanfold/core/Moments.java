package fanfold.core;

import java.math.BigDecimal;
import java.math.MathContext;

/** How many values there were, their sum and the sum of their squares, all without rounding. */
public record Moments(long count, BigDecimal sum, BigDecimal squares) {
  public static final Moments NONE = new Moments(0, BigDecimal.ZERO, BigDecimal.ZERO);

  public Moments {
    if (count < 0) {
      throw new IllegalArgumentException("a count cannot be negative: " + count);
    }
    sum = canonical(sum);
    squares = canonical(squares);
  }

  /** One value, seen so many times. */
  public static Moments of(double value, long times) {
    BigDecimal exact = new BigDecimal(value);
    BigDecimal sum = exact.multiply(BigDecimal.valueOf(times));
    return new Moments(times, sum, sum.multiply(exact));
  }

  public Moments plus(Moments other) {
    return new Moments(
        Math.addExact(count, other.count), sum.add(other.sum), squares.add(other.squares));
  }

  /** Not a number if there were no values. */
  public double mean() {
    return count == 0 ? Double.NaN : divide(sum, BigDecimal.valueOf(count)).doubleValue();
  }

  /**
   * The sample standard deviation; not a number if there were fewer than two values. The root is
   * taken first, since the variance of very large or small values does not fit a double.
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

  // Equal numbers must be equal records and print alike, whichever way they were added up.
  private static BigDecimal canonical(BigDecimal number) {
    BigDecimal stripped = number.stripTrailingZeros();
    return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
  }
}
