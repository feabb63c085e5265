package fanfold.core;

import java.util.List;

/**
 * A quantity whose mean a simulation estimates, such as a score or a chance of winning.
 *
 * <p>Instances are immutable and thread-safe.
 *
 * @param name its key in {@link Tally#moments}
 * @param share whether its values lie from 0 to 1. Its interval is then valid even for rare events.
 */
public record Measure(String name, boolean share) {
  /**
   * Finds the measure with this name.
   *
   * @throws BadInput if there is none
   */
  public static Measure named(String name, List<Measure> measures) {
    return measures.stream()
        .filter(measure -> measure.name.equals(name))
        .findFirst()
        .orElseThrow(
            () -> BadInput.unknown("measure", name, measures.stream().map(Measure::name).toList()));
  }
}
