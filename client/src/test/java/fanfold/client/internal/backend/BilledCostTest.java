package fanfold.client.internal.backend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.backend.FunctionSettings;
import fanfold.client.backend.Prices;
import fanfold.client.internal.dispatch.Cost;
import fanfold.client.internal.dispatch.Tariff;
import fanfold.core.internal.TimeLimits;
import java.time.Duration;
import java.util.Base64;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class BilledCostTest {
  private static final Tariff ONE_GB =
      Tariff.of(Prices.LIST, new FunctionSettings(1024, Duration.ofSeconds(30), true));

  @Test
  void readsTheBilledDurationAndNoOtherLabel() {
    String log =
        "Billed Duration: 7 ms, says the simulation\n"
            + "REPORT RequestId: 1\tDuration: 2500.10 ms\tBilled Restore Duration: 499 ms\t"
            + "Billed Duration: 3000 ms\tMemory Size: 1024 MB\tRestore Duration: 620.00 ms\t\n";
    Cost cost =
        BilledCost.of(
            Base64.getEncoder().encodeToString(log.getBytes(UTF_8)),
            Duration.ZERO,
            ONE_GB,
            TimeLimits.NONE);
    assertThat(cost.usd()).isCloseTo(3 * 0.0000133334 + 0.0000002, within(1e-15));
    assertThat(cost.estimated()).isFalse();
  }

  @Test
  void withoutABillTheTimeWaitedIsTheBound() {
    Cost cost = BilledCost.of("not base64!", Duration.ofMillis(1999), ONE_GB, TimeLimits.NONE);
    assertThat(cost.usd()).isCloseTo(2 * 0.0000133334 + 0.0000002, within(1e-15));
    assertThat(cost.estimated()).isTrue();
  }

  /**
   * Hong Kong's list prices are $0.0000183 and $0.00002292 a GB-second, and $0.28 a million calls.
   */
  @Test
  void anUnknownRegionCostsAtLeastWhatTheDearestDoes() {
    FunctionSettings arm = new FunctionSettings(1024, Duration.ofSeconds(30), true);
    FunctionSettings x86 = new FunctionSettings(1024, Duration.ofSeconds(30), false);

    assertThat(Prices.LIST.in("eu-west-1", arm).usdPerSecond(arm)).isEqualTo(0.0000133334);
    assertThat(Prices.LIST.in("xx-new-1", arm).usdPerSecond(arm)).isBetween(0.0000183, 0.0000187);
    assertThat(Prices.LIST.in("ap-east-1", x86).usdPerSecond(x86)).isBetween(0.00002292, 0.0000234);
    assertThat(Prices.LIST.in("ap-east-1", x86).usdPerMillionCalls()).isCloseTo(0.28, within(1e-9));
    Prices own = new Prices(OptionalDouble.of(0.00001), 0.1);
    assertThat(own.in("ap-east-1", arm)).isEqualTo(own);
  }

  @Test
  void theWindowLeavesATenthOfTheQuota() {
    assertThat(LambdaBackend.windowFor(OptionalInt.of(10))).isEqualTo(9);
    assertThat(LambdaBackend.windowFor(OptionalInt.of(0))).isEqualTo(1);
    assertThat(LambdaBackend.windowFor(OptionalInt.of(5000))).isEqualTo(900);
    assertThat(LambdaBackend.windowFor(OptionalInt.empty())).isEqualTo(900);
  }
}
