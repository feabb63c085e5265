package fanfold.core;

import java.util.List;

/**
 * What a search chooses among, and the measure that it improves unless it is told another.
 *
 * <pre>{@code
 * new Objective.Numbers("cost", Objective.Aim.LOWEST, List.of(Range.of(AGENTS, 1, 20)))
 * }</pre>
 */
public sealed interface Objective {
  /** Which end of a measure is the good one. */
  enum Aim {
    HIGHEST,
    LOWEST
  }

  String measure();

  Aim aim();

  /** Finds the best order of some items. */
  record Order(String measure, Aim aim, Ranking ranking) implements Objective {}

  /** Finds the best values of some numeric parameters. */
  record Numbers(String measure, Aim aim, List<Range> ranges) implements Objective {
    public Numbers {
      ranges = List.copyOf(ranges);
    }
  }
}
