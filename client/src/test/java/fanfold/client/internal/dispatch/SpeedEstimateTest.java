package fanfold.client.internal.dispatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class SpeedEstimateTest {
  private final SpeedEstimate speed = new SpeedEstimate();

  @Test
  void aWaveOfUnevenTrialsGivesTheirMeanThoughTheLongestComeLast() {
    for (int millis = 1; millis < 1000; millis++) {
      speed.record(1, 1, Duration.ofMillis(millis));
    }

    assertThat(speed.secondsPerTrial().orElseThrow()).isCloseTo(0.5, within(1e-9));
  }

  @Test
  void longCallsSoonOutweighAColdStart() {
    speed.record(100, 1, Duration.ofSeconds(1));
    for (int call = 0; call < 10; call++) {
      speed.record(1000, 1, Duration.ofSeconds(1));
    }

    assertThat(speed.secondsPerTrial().orElseThrow()).isCloseTo(0.001, withinPercentage(3));
  }
}
