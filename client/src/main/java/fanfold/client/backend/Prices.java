package fanfold.client.backend;

import java.time.Duration;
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

  /** The cost of one call that is billed for this long. */
  public double usd(FunctionSettings function, Duration billed) {
    double rate = usdPerGbSecond.orElse(function.arm() ? ARM_PER_GB_SECOND : X86_PER_GB_SECOND);
    return billed.toMillis() / 1e3 * function.memoryMb() / 1024 * rate + usdPerMillionCalls / 1e6;
  }
}
