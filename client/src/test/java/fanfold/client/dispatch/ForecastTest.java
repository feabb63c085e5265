package fanfold.client.dispatch;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ForecastTest {
  // 1,000 trials of half a second, and then 10 of 150 seconds.
  private static final Forecast MIXED =
      new Forecast(1000, 1).followedBy(new Forecast.Stage(10, 1500), 1);

  @Test
  void theLastStageCountsAtItsOwnSpeed() {
    assertThat(MIXED.secondsFor(1010, 0.5)).isEqualTo(2000);
    assertThat(MIXED.secondsFor(4, 0.5)).isEqualTo(600);
  }

  @Test
  void workIsCountedInTrialsOfThePresentStage() {
    assertThat(MIXED.workOf(510, 510, 0.5)).isEqualTo(3500);
    assertThat(MIXED.workOf(4, 4, 0.5)).isEqualTo(4);
    assertThat(new Forecast(1000, 1).workOf(300, 300, 0)).isEqualTo(300);
  }
}
