package fanfold.core.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class BlockTimerTest {
  private long millis;

  @Test
  void stopsOnceItHasPlayedLongEnoughAndLeavesOutTheSetUp() {
    BlockTimer timer = timer(new TimeLimits(100, 9000));
    millis = 500;

    assertThat(play(timer, 60, 39, 1)).containsExactly(true, true, false);
    assertThat(timer.playTime()).hasMillis(100);
    assertThat(timer.step()).contains(new Step(2, 0, 1));
  }

  @Test
  void leavesRoomForTheSlowestBlockSoFar() {
    assertThat(play(timer(TimeLimits.NONE.within(9000)), 2000, 3400, 100))
        .containsExactly(true, false, false);
  }

  private BlockTimer timer(TimeLimits limits) {
    return new BlockTimer(limits, () -> millis * 1_000_000);
  }

  private List<Boolean> play(BlockTimer timer, int... blockMillis) {
    List<Boolean> mayGoOn = new ArrayList<>();
    for (int each : blockMillis) {
      timer.starting(new Step(mayGoOn.size(), 0, 1));
      millis += each;
      mayGoOn.add(timer.ended());
    }
    return mayGoOn;
  }
}
