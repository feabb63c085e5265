package fanfold.core;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;

/**
 * Positive numbers from low to high on a logarithmic scale, in steps of about 1%. It suits a rate
 * or a size whose order of magnitude is not known.
 *
 * <pre>{@code
 * LogRange.of(RATE, 0.0001, 1)
 * }</pre>
 *
 * <p>Instances are immutable and thread-safe.
 *
 * @param whole whether the values are rounded to whole numbers
 */
public record LogRange(String parameter, double low, double high, boolean whole)
    implements Dimension.Values {
  private static final double STEP = 0.01;
  private static final MathContext DIGITS = new MathContext(3);

  /**
   * Checks the limits.
   *
   * @throws BadInput unless the range rises from above 0
   */
  public LogRange {
    if (!(low > 0 && low < high && Double.isFinite(high / low))) {
      throw new BadInput("the logarithmic range of " + parameter + " must rise from above 0");
    }
  }

  /** Real numbers, to three digits. */
  public static LogRange of(Parameter<Double> parameter, double low, double high) {
    return new LogRange(parameter.name(), low, high, false);
  }

  /** Whole numbers. */
  public static LogRange of(Parameter<Integer> parameter, int low, int high) {
    return new LogRange(parameter.name(), low, high, true);
  }

  @Override
  public int size() {
    return (int) Math.ceil(StrictMath.log(high / low) / STEP) + 1;
  }

  @Override
  public String valueAt(int index) {
    BigDecimal exact = BigDecimal.valueOf(low * StrictMath.pow(high / low, index / (size() - 1.0)));
    BigDecimal rounded = whole ? exact.setScale(0, RoundingMode.HALF_UP) : exact.round(DIGITS);
    return rounded
        .max(BigDecimal.valueOf(low))
        .min(BigDecimal.valueOf(high))
        .stripTrailingZeros()
        .toPlainString();
  }
}
