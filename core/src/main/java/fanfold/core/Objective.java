package fanfold.core;

import java.util.List;

/**
 * Says what a search may change, and which measure it improves by default. A simulation returns one
 * from {@link Simulation#objective}.
 *
 * <pre>{@code
 * new Objective.Numbers("cost", Objective.Aim.LOWEST, List.of(Range.of(AGENTS, 1, 20)))
 * }</pre>
 *
 * <p>Instances are immutable and thread-safe.
 */
public sealed interface Objective {
  /** Whether the search maximises or minimises the measure. */
  enum Aim {
    HIGHEST,
    LOWEST
  }

  /** The measure whose mean to improve, or a statistic of a number, such as {@code loss.p99}. */
  String measure();

  /** The direction in which to improve it. */
  Aim aim();

  /** What the search may change. */
  List<? extends Dimension> dimensions();

  /** What the winner must satisfy, each like {@code fill >= 99%} or {@code low < high}. */
  default List<String> constraints() {
    return List.of();
  }

  /** A search for the best order of some items. It is immutable. */
  record Order(String measure, Aim aim, Ranking ranking) implements Objective {
    @Override
    public List<Ranking> dimensions() {
      return List.of(ranking);
    }
  }

  /** A search for the best values of some numeric parameters. It is immutable. */
  record Numbers(String measure, Aim aim, List<Range> ranges) implements Objective {
    public Numbers {
      ranges = List.copyOf(ranges);
    }

    @Override
    public List<Range> dimensions() {
      return ranges;
    }
  }

  /** A search over any mix of numbers, choices and orders, under constraints. It is immutable. */
  record Mixed(String measure, Aim aim, List<Dimension> dimensions, List<String> constraints)
      implements Objective {
    public Mixed {
      dimensions = List.copyOf(dimensions);
      constraints = List.copyOf(constraints);
    }
  }
}
