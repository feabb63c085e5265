package fanfold.client.analysis.sushi;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The ways to cut a row of items into a given number of runs. */
final class Partitions {
  /** The items from one index up to another, which is left out. */
  record Run(int from, int to) {
    int size() {
      return to - from;
    }
  }

  private record Partition(List<Run> runs, double cost) {
    int end() {
      return runs.isEmpty() ? 0 : runs.getLast().to();
    }

    Partition extendedTo(int end, ToDoubleFunction<Run> costOf) {
      Run run = new Run(end(), end);
      return new Partition(
          Stream.concat(runs.stream(), Stream.of(run)).toList(), cost + costOf.applyAsDouble(run));
    }
  }

  private Partitions() {}

  /** Every run that is short enough to leave an item for each of the other parts. */
  static List<Run> runsOf(int items, int parts) {
    return IntStream.rangeClosed(1, items - parts + 1)
        .boxed()
        .flatMap(
            size ->
                IntStream.rangeClosed(0, items - size).mapToObj(from -> new Run(from, from + size)))
        .toList();
  }

  /**
   * The partitions whose runs cost least in sum, cheapest first. This is dynamic programming
   * (Bellman, 1961) that keeps several partitions for each end, and not only the best.
   */
  static List<List<Run>> cheapest(int items, int parts, ToDoubleFunction<Run> costOf, int count) {
    List<Partition> partitions = List.of(new Partition(List.of(), 0));
    for (int partsLeft = parts - 1; partsLeft >= 0; partsLeft--) {
      List<Partition> longer = new ArrayList<>();
      for (int end = partsLeft == 0 ? items : 1; end <= items - partsLeft; end++) {
        longer.addAll(cheapestTo(end, partitions, costOf, count));
      }
      partitions = longer;
    }
    return partitions.stream().map(Partition::runs).toList();
  }

  private static List<Partition> cheapestTo(
      int end, List<Partition> shorter, ToDoubleFunction<Run> costOf, int count) {
    return shorter.stream()
        .filter(partition -> partition.end() < end)
        .map(partition -> partition.extendedTo(end, costOf))
        .sorted(Comparator.comparingDouble(Partition::cost))
        .limit(count)
        .toList();
  }
}
