package fanfold.core;

import java.math.BigDecimal;

/** The values that a search may give a parameter: from low to high, in equal steps. */
public record Range(String parameter, BigDecimal low, BigDecimal high, BigDecimal step) {
  private static final BigDecimal MAX_STEPS = BigDecimal.valueOf(1_000_000_000);

  public Range {
    if (step.signum() <= 0
        || low.compareTo(high) > 0
        || high.subtract(low).compareTo(step.multiply(MAX_STEPS)) > 0) {
      throw new BadInput(
          "the range of " + parameter + " must go from low to high in at most a billion steps");
    }
  }

  public static Range of(Parameter<Integer> parameter, int low, int high) {
    return new Range(
        parameter.name(), BigDecimal.valueOf(low), BigDecimal.valueOf(high), BigDecimal.ONE);
  }

  /** The step is the smallest change that is worth telling apart. */
  public static Range of(Parameter<Double> parameter, double low, double high, double step) {
    return new Range(
        parameter.name(),
        BigDecimal.valueOf(low),
        BigDecimal.valueOf(high),
        BigDecimal.valueOf(step));
  }

  /** How many values there are. */
  public int size() {
    return high.subtract(low).divideToIntegralValue(step).intValueExact() + 1;
  }

  /** The value that is so many steps above the lowest, as a parameter's text. */
  public String valueAt(int steps) {
    return low.add(step.multiply(BigDecimal.valueOf(steps))).stripTrailingZeros().toPlainString();
  }
}
