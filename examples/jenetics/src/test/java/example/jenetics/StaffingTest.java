package example.jenetics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import fanfold.client.study.Result;
import fanfold.client.study.Study;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class StaffingTest {
  // By Erlang's C formula, four agents cost 4 + 4 * 4/23 a minute, and no other number less.
  @Test
  void findsTheStaffingThatErlangsFormulaGives() {
    Result best =
        Staffing.cheapest(Study.of(Path.of("../queue/target/queue.jar"), "queue", 42), 200);

    assertThat(best.candidate()).containsEntry("agents", "4");
    assertThat(best.estimate("cost").mean()).isCloseTo(4 + 16 / 23.0, within(0.1));
  }
}
