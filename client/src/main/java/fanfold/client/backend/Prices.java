package fanfold.client.backend;

import java.util.OptionalDouble;

/**
 * Lambda's rates. The list prices are those of us-east-1, before any free tier.
 *
 * @param usdPerGbSecond if empty, the list price of the function's architecture
 */
public record Prices(OptionalDouble usdPerGbSecond, double usdPerMillionCalls) {
  public static final Prices LIST = new Prices(OptionalDouble.empty(), 0.20);

  private static final double ARM_PER_GB_SECOND = 0.0000133334;
  private static final double X86_PER_GB_SECOND = 0.0000166667;

  /** The cost of a second of this function, without the fee for a call. */
  public double usdPerSecond(FunctionSettings function) {
    double rate = usdPerGbSecond.orElse(function.arm() ? ARM_PER_GB_SECOND : X86_PER_GB_SECOND);
    return function.memoryMb() / 1024.0 * rate;
  }
}
