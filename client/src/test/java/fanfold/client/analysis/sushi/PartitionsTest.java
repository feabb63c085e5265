package fanfold.client.analysis.sushi;

import static org.assertj.core.api.Assertions.assertThat;

import fanfold.client.analysis.sushi.Partitions.Run;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class PartitionsTest {
  @Test
  void listsEveryPartitionCheapestFirst() {
    ToDoubleFunction<Run> cost = run -> run.size() * run.size() * (run.from() + 1.0);

    List<List<Run>> all = Partitions.cheapest(7, 3, cost, 100);

    // Two cuts in six gaps.
    assertThat(all).hasSize(15).doesNotHaveDuplicates();
    assertThat(all.stream().map(runs -> runs.stream().mapToDouble(cost).sum()).toList()).isSorted();
    assertThat(all.stream().flatMap(List::stream)).isSubsetOf(Partitions.runsOf(7, 3));
  }

  @Test
  void findsTheCheapestWhenItKeepsOnlyOne() {
    List<Run> free = List.of(new Run(0, 1), new Run(1, 5), new Run(5, 7));

    assertThat(Partitions.cheapest(7, 3, run -> free.contains(run) ? 0 : 1, 1))
        .containsExactly(free);
  }
}
