package fanfold.bench;

import java.util.List;
import java.util.stream.Stream;

/** Every game's workloads. */
final class Workloads {
  static final List<Workload> ALL =
      Stream.of(SushiWorkloads.ALL, BattleshipWorkloads.ALL, GameWorkloads.SPEED)
          .flatMap(List::stream)
          .toList();

  private Workloads() {}
}
