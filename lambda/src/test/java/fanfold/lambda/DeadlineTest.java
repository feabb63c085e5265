package fanfold.lambda;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeadlineTest {
  @Test
  void leavesRoomForTheSlowestBlockSoFar() {
    Deadline deadline = new Deadline(IntStream.of(9000, 7000, 3600, 3500).iterator()::nextInt);
    assertThat(Stream.generate(deadline::getAsBoolean).limit(3))
        .containsExactly(true, false, false);
  }
}
