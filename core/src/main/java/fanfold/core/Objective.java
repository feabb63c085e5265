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
  /** Whether the search maximises or minimises the measure's mean. */
  enum Aim {
    HIGHEST,
    LOWEST
  }

  /** The name of the measure to improve. */
  String measure();

  /** The direction in which to improve it. */
  Aim aim();

  /** A search for the best order of some items. It is immutable. */
  record Order(String measure, Aim aim, Ranking ranking) implements Objective {}

  /** A search for the best values of some numeric parameters. It is immutable. */
  record Numbers(String measure, Aim aim, List<Range> ranges) implements Objective {
    public Numbers {
      ranges = List.copyOf(ranges);
    }
  }
}
