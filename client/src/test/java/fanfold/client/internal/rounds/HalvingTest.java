package fanfold.client.internal.rounds;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class HalvingTest {
  @Test
  void eachHeatCutsTheFieldByTheSameFactor() {
    List<Integer> sizes = new ArrayList<>();
    List<Integer> winners =
        Halving.race(
            IntStream.range(0, 54).boxed().toList(),
            2,
            3,
            (field, _) -> {
              sizes.add(field.size());
              return field.stream().sorted(Comparator.reverseOrder()).toList();
            });
    assertThat(sizes).containsExactly(54, 18, 6);
    assertThat(winners).containsExactly(53, 52);
  }
}
