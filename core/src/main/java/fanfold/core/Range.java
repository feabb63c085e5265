package fanfold.core;

import java.math.BigDecimal;

/**
 * The values that a search may give a numeric parameter: from low to high, in equal steps.
 *
 * <pre>{@code
 * Range.of(WOBBLE, 1, 9, 0.5) // 1, 1.5, ... 9
 * }</pre>
 *
 * <p>Instances are immutable and thread-safe.
 *
 * @param parameter the parameter's name
 * @param low the lowest value
 * @param high the upper limit, which is included if a step lands on it
 * @param step the positive distance between values
 */
public record Range(String parameter, BigDecimal low, BigDecimal high, BigDecimal step)
    implements Dimension.Values {
  private static final BigDecimal MAX_STEPS = BigDecimal.valueOf(1_000_000_000);

  /**
   * Checks the limits.
   *
   * @throws BadInput unless the range goes from low to high in at most a billion steps
   */
  public Range {
    if (step.signum() <= 0
        || low.compareTo(high) > 0
        || high.subtract(low).compareTo(step.multiply(MAX_STEPS)) > 0) {
      throw new BadInput(
          "the range of " + parameter + " must go from low to high in at most a billion steps");
    }
  }

  /** Every whole number from low to high, both included. */
  public static Range of(Parameter<Integer> parameter, int low, int high) {
    return new Range(
        parameter.name(), BigDecimal.valueOf(low), BigDecimal.valueOf(high), BigDecimal.ONE);
  }

  /** Numbers from low to high. Choose as the step the smallest difference that matters. */
  public static Range of(Parameter<Double> parameter, double low, double high, double step) {
    return new Range(
        parameter.name(),
        BigDecimal.valueOf(low),
        BigDecimal.valueOf(high),
        BigDecimal.valueOf(step));
  }

  @Override
  public int size() {
    return high.subtract(low).divideToIntegralValue(step).intValueExact() + 1;
  }

  @Override
  public String valueAt(int steps) {
    return low.add(step.multiply(BigDecimal.valueOf(steps))).stripTrailingZeros().toPlainString();
  }
}
