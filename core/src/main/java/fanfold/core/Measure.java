package fanfold.core;

import java.util.List;

/**
 * Something whose mean a simulation records, in {@link Tally#moments} under this name.
 *
 * @param share whether its values lie from 0 to 1, which allows an interval for rare events
 */
public record Measure(String name, boolean share) {
  /**
   * The one of this name.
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
