package fanfold.core;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TrialCostTest {
  @Test
  void aBudgetIsWhatFitsItsTime() {
    TrialCost cost = new TrialCost(3_000);
    assertThat(cost.trialsIn(1)).isEqualTo(333_333);
    assertThat(cost.roundTrialsIn(2)).isEqualTo(670_000);
    assertThat(cost.defaultTrials(100_000_000)).isEqualTo(1_000_000);
    assertThat(TrialCost.ofSeconds(60).defaultTrials(100_000)).isEqualTo(100);
  }

  /** Block sizes decide the results of a seed, so the edge must not move. */
  @Test
  void aBlockIsThePowerOfTwoThatFitsTwentyMilliseconds() {
    assertThat(new TrialCost(78_125).blockSize(4096)).isEqualTo(256);
    assertThat(new TrialCost(78_126).blockSize(4096)).isEqualTo(128);
    assertThat(new TrialCost(1).blockSize(4096)).isEqualTo(4096);
    assertThat(TrialCost.ofSeconds(1).blockSize(4096)).isEqualTo(1);
  }
}
