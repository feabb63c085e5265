package fanfold.client.backend;

import java.util.OptionalDouble;
import java.util.Set;

/**
 * Lambda's rates. List prices are before any free tier, and follow the region.
 *
 * @param usdPerGbSecond if empty, the list price of the function's architecture in us-east-1, until
 *     {@link #in} settles it
 */
public record Prices(OptionalDouble usdPerGbSecond, double usdPerMillionCalls) {
  public static final Prices LIST = new Prices(OptionalDouble.empty(), 0.20);

  private static final double ARM_PER_GB_SECOND = 0.0000133334;
  private static final double X86_PER_GB_SECOND = 0.0000166667;

  /** The regions that are known to charge what us-east-1 does. */
  private static final Set<String> USUAL_REGIONS =
      Set.of(
          "us-east-1",
          "us-east-2",
          "us-west-1",
          "us-west-2",
          "ca-central-1",
          "sa-east-1",
          "eu-west-1",
          "eu-west-2",
          "eu-west-3",
          "eu-central-1",
          "eu-north-1",
          "ap-south-1",
          "ap-northeast-1",
          "ap-northeast-2",
          "ap-northeast-3",
          "ap-southeast-1",
          "ap-southeast-2");

  /** Hong Kong, the dearest known region, charges a little under this much more. */
  private static final double DEAREST = 1.4;

  /** Whether a region's list prices are known. Elsewhere the dearest are assumed. */
  public static boolean areKnownIn(String region) {
    return USUAL_REGIONS.contains(region);
  }

  /** These rates for a function in this region. Only those that are list prices change. */
  public Prices in(String region, FunctionSettings function) {
    double factor = areKnownIn(region) ? 1 : DEAREST;
    return new Prices(
        OptionalDouble.of(usdPerGbSecond.orElse(factor * listRate(function))),
        usdPerMillionCalls * (usdPerMillionCalls == LIST.usdPerMillionCalls ? factor : 1));
  }

  /** The cost of a second of this function, without the fee for a call. */
  public double usdPerSecond(FunctionSettings function) {
    return function.memoryMb() / 1024.0 * usdPerGbSecond.orElse(listRate(function));
  }

  private static double listRate(FunctionSettings function) {
    return function.arm() ? ARM_PER_GB_SECOND : X86_PER_GB_SECOND;
  }
}
